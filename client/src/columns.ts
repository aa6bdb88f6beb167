// Where a file opens. Left alone, VS Code takes the column that has the focus, which may be the scorecard's.
import * as vscode from 'vscode';
import type { Location } from '../../shared/src/protocol.js';
import { canonicalUri } from './documents.js';

export const SCORECARD_VIEW = 'skillgauge.scorecard';

/** Shows a file where it is in view already, or else in the active column, but never in the one that is `taken`. */
export async function showBesideScorecard(
  uri: string,
  options: vscode.TextDocumentShowOptions = {},
  taken: vscode.ViewColumn | undefined = scorecardColumn(),
): Promise<vscode.TextEditor> {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const free = [...editorsOf(uri), activeTabGroup, ...all].find(({ viewColumn }) => viewColumn && viewColumn !== taken);
  const viewColumn = free?.viewColumn ?? vscode.ViewColumn.Two;
  return vscode.window.showTextDocument(vscode.Uri.parse(uri), { ...options, viewColumn });
}

/** Selects a place, and gives its editor the focus. */
export async function reveal({ uri, range: { start, end } }: Location): Promise<void> {
  // A whole section left selected would be lost to the next key.
  const last = start.line === end.line ? end : start;
  await showBesideScorecard(uri, {
    selection: new vscode.Range(start.line, start.character, last.line, last.character),
  });
}

/** Those that are in view. */
export function editorsOf(uri: string): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ document }) => document.uri.toString() === canonicalUri(uri));
}

function scorecardColumn(): vscode.ViewColumn | undefined {
  return vscode.window.tabGroups.all.find(
    // VS Code puts a prefix before the type of a view.
    ({ activeTab }) =>
      activeTab?.input instanceof vscode.TabInputWebview && activeTab.input.viewType.endsWith(SCORECARD_VIEW),
  )?.viewColumn;
}
