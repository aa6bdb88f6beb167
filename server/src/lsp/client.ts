import type { InitializeParams } from 'vscode-languageserver';
import type { InitializationOptions } from '../../../shared/src/protocol.js';

/** What the client can do, reduced once to plain answers. */
export interface Client {
  /** Our own extension, which shows pop-ups and a live score itself. */
  readonly rich: boolean;
  /** It asks for the diagnostics of open files, so they are not pushed. */
  readonly pulls: boolean;
  readonly relatedInformation: boolean;
  readonly configuration: boolean;
  readonly registersConfiguration: boolean;
  readonly watchesFiles: boolean;
  readonly refreshesLenses: boolean;
  readonly refreshesHints: boolean;
  readonly markdownHover: boolean;
  readonly snippets: boolean;
  readonly actionLiterals: boolean;
  readonly preparesRename: boolean;
  /** It makes an edit when the server asks. */
  readonly appliesEdits: boolean;
  readonly documentChanges: boolean;
  readonly createsFiles: boolean;
  readonly renamesFiles: boolean;
  readonly showsDocuments: boolean;
  readonly previewsEdits: boolean;
}

export function clientOf(params: InitializeParams): Client {
  const { workspace, textDocument, window } = params.capabilities;
  const rich = optionsOf(params).richClient === true;
  const { documentChanges, resourceOperations = [] } = workspace?.workspaceEdit ?? {};
  // Operations on files come only as documentChanges, so a client that has some and says nothing of those has them.
  const operations = documentChanges === false ? [] : resourceOperations;
  return {
    rich,
    // One file's findings depend on others, so a client that cannot be told to pull again is better served by pushes.
    pulls: !rich && Boolean(textDocument?.diagnostic && workspace?.diagnostics?.refreshSupport),
    relatedInformation: Boolean(textDocument?.publishDiagnostics?.relatedInformation),
    configuration: Boolean(workspace?.configuration),
    registersConfiguration: Boolean(workspace?.didChangeConfiguration?.dynamicRegistration),
    watchesFiles: Boolean(workspace?.didChangeWatchedFiles?.dynamicRegistration),
    refreshesLenses: Boolean(workspace?.codeLens?.refreshSupport),
    refreshesHints: Boolean(workspace?.inlayHint?.refreshSupport),
    markdownHover: Boolean(textDocument?.hover?.contentFormat?.includes('markdown')),
    snippets: Boolean(textDocument?.completion?.completionItem?.snippetSupport),
    actionLiterals: Boolean(textDocument?.codeAction?.codeActionLiteralSupport),
    preparesRename: Boolean(textDocument?.rename?.prepareSupport),
    appliesEdits: Boolean(workspace?.applyEdit),
    documentChanges: documentChanges ?? operations.length > 0,
    createsFiles: operations.includes('create'),
    renamesFiles: operations.includes('rename'),
    showsDocuments: Boolean(window?.showDocument?.support),
    previewsEdits: Boolean(
      workspace?.workspaceEdit?.documentChanges && workspace.workspaceEdit.changeAnnotationSupport,
    ),
  };
}

export function optionsOf({ initializationOptions }: InitializeParams): InitializationOptions {
  return (initializationOptions ?? {}) as InitializationOptions;
}
