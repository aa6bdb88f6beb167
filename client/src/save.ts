import * as vscode from 'vscode';
import type { SaveParams } from '../../shared/src/protocol.js';
import { canonicalUri } from './documents.js';

/** Answers the server's `save`. */
export async function saveFiles({ uris }: SaveParams): Promise<void> {
  const wanted = uris.map(canonicalUri);
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ uri, isDirty }) => isDirty && wanted.includes(uri.toString()),
  );
  await Promise.all(unsaved.map((document) => document.save()));
}
