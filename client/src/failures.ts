import * as vscode from 'vscode';

/** Runs what the user asked for, and tells them when it is refused. */
export async function showingFailure(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    // A notification turns `[text](target)` into a link, and the message may quote a skill.
    void vscode.window.showErrorMessage(message.replaceAll('](', ']\u200B('));
  }
}

export function noSkill(): never {
  throw new Error('Open a SKILL.md first.');
}
