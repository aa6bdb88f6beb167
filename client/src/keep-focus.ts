import * as vscode from 'vscode';

/** VS Code opens a renamed file again without the focus, so that keys go nowhere. `newUri` is where it may end up. */
export function keepFocusIfRenamedTo(newUri: vscode.Uri): void {
  const listener = vscode.window.onDidChangeActiveTextEditor((editor) => {
    if (!editor) return;
    listener.dispose();
    if (editor.document.uri.toString() === newUri.toString())
      void vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  });
}
