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

/** Makes an edit in the active editor, then selects the blank that it added, so that typing fills it in. */
export async function selectingNewBlank(edit: () => unknown): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const textBefore = editor?.document.getText() ?? '';
  await edit();
  if (editor) selectNewBlank(editor, textBefore);
}

function selectNewBlank(editor: vscode.TextEditor, textBefore: string): void {
  const known = new Set(textBefore.split(/\r?\n/));
  for (const [line, text] of editor.document.getText().split(/\r?\n/).entries()) {
    const blank = known.has(text) ? null : BLANK.exec(text);
    if (!blank) continue;
    editor.selection = new vscode.Selection(line, blank.index, line, blank.index + blank[0].length);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    return;
  }
}
