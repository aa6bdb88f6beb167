// The `[TODO: …]` that a template or a refactoring leaves for the author.
import * as vscode from 'vscode';

const BLANK = /(\[TODO: [^\]]*\])/;

/** Writes the same text again as a snippet, so that Tab selects one blank after another. */
export async function tabThroughBlanks(editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  const snippet = new vscode.SnippetString();
  for (const part of document.getText().split(BLANK)) {
    if (BLANK.test(part)) snippet.appendPlaceholder(part);
    else snippet.appendText(part);
  }
  await editor.insertSnippet(snippet, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)));
}

/** Makes an edit in the active editor, and selects the blank that it adds, so that typing fills it in. */
export async function selectingNewBlank(edit: () => unknown): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const known = new Set(editor?.document.getText().split(/\r?\n/));
  // The edit ends only when its files are saved, and by then the author may be typing.
  const listener = vscode.workspace.onDidChangeTextDocument(({ document }) => {
    if (document !== editor?.document) return;
    const blank = newBlankIn(document, known);
    if (!blank) return;
    listener.dispose();
    editor.selection = blank;
    editor.revealRange(blank, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  });
  try {
    await edit();
  } finally {
    listener.dispose();
  }
}

function newBlankIn(document: vscode.TextDocument, knownLines: ReadonlySet<string>): vscode.Selection | undefined {
  for (const [line, text] of document.getText().split(/\r?\n/).entries()) {
    const blank = knownLines.has(text) ? null : BLANK.exec(text);
    if (blank) return new vscode.Selection(line, blank.index, line, blank.index + blank[0].length);
  }
  return undefined;
}
