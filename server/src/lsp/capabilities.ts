import { TextDocumentSyncKind, type ServerCapabilities } from 'vscode-languageserver';
import { COMMANDS } from '../../../shared/src/protocol.js';
import type { Client } from './client.js';
import { ACTION_KINDS } from './features/code-actions.js';
import { COMPLETION_TRIGGERS } from './features/completion.js';

const ANY_FILE = { filters: [{ scheme: 'file', pattern: { glob: '**/*' } }] };

export function capabilitiesFor(client: Client): ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    diagnosticProvider: client.pulls ? { interFileDependencies: true, workspaceDiagnostics: false } : undefined,
    codeLensProvider: { resolveProvider: false },
    hoverProvider: true,
    codeActionProvider: client.actionLiterals ? { codeActionKinds: ACTION_KINDS } : true,
    completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
    inlayHintProvider: true,
    documentLinkProvider: { resolveProvider: false },
    definitionProvider: true,
    referencesProvider: true,
    // VS Code outlines Markdown by itself.
    documentSymbolProvider: !client.rich,
    workspaceSymbolProvider: true,
    renameProvider: client.preparesRename ? { prepareProvider: true } : true,
    executeCommandProvider: { commands: Object.values(COMMANDS) },
    workspace: {
      workspaceFolders: { supported: true, changeNotifications: true },
      fileOperations: { willRename: ANY_FILE, didRename: ANY_FILE, didCreate: ANY_FILE, didDelete: ANY_FILE },
    },
  };
}
