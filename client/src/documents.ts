import * as vscode from 'vscode';
import type { Location } from '../../shared/src/protocol.js';

export const SKILL_FILES = '**/[Ss][Kk][Ii][Ll][Ll].md';

/** VS Code gives a SKILL.md the language `skill`; older versions call it Markdown. */
export function isSkill({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === 'skill' || /\/skill\.md$/i.test(uri.path);
}

/** The server may spell a URI in another way than VS Code does: `C:` or `c%3A`. */
export function canonicalUri(uri: string): string {
  return vscode.Uri.parse(uri).toString();
}

/** Selects a place in the editor that already shows its file, or else in `column`. */
export async function reveal(
  { uri, range: { start, end } }: Location,
  { column, preserveFocus }: { column?: vscode.ViewColumn; preserveFocus?: boolean } = {},
): Promise<void> {
  const showing = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === canonicalUri(uri),
  );
  // A whole section left selected would be lost to the next key.
  const last = start.line === end.line ? end : start;
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
    viewColumn: showing?.viewColumn ?? column,
    selection: new vscode.Range(start.line, start.character, last.line, last.character),
    preserveFocus,
  });
}
