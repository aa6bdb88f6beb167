import type { TextDocumentEdit, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { Edit } from '../../../../shared/src/text/edits.js';
import type { Client } from '../client.js';
import { toRange, type View } from './positions.js';

export type Change = NonNullable<WorkspaceEdit['documentChanges']>[number];

export function toTextEdit(view: View, edit: Edit): TextEdit {
  return { range: toRange(view, edit), newText: edit.text.replaceAll('\n', view.lineEnd) };
}

/** Carries the version that the edits were made for, so that a client can refuse them once the text has moved on. */
export function toChange(view: View, edits: readonly Edit[]): TextDocumentEdit {
  return { textDocument: { uri: view.uri, version: view.version }, edits: edits.map((edit) => toTextEdit(view, edit)) };
}

/** A client that cannot take `documentChanges` gets only the edits to text: ask first whether it can do the rest. */
export function toWorkspaceEdit(client: Client, changes: readonly Change[]): WorkspaceEdit {
  if (client.documentChanges) return { documentChanges: [...changes] };
  const textChanges = changes.filter((change) => 'edits' in change);
  return {
    changes: Object.fromEntries(textChanges.map(({ textDocument, edits }) => [textDocument.uri, edits as TextEdit[]])),
  };
}
