import * as vscode from 'vscode';

/** A failure that a command may mend. */
export class Mendable extends Error {
  constructor(
    message: string,
    readonly mend: vscode.Command,
  ) {
    super(message);
  }
}

/** Runs what the user asked for, and tells them when it is refused. */
export async function showingFailure(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const buttons = error instanceof Mendable ? [error.mend] : [];
    // A notification turns `[text](target)` into a link, and the message may quote a skill.
    void vscode.window
      .showErrorMessage(message.replaceAll('](', ']\u200B('), ...buttons)
      .then((chosen) => chosen && vscode.commands.executeCommand(chosen.command, ...(chosen.arguments ?? [])));
  }
}

export function noSkill(): never {
  throw new Error('Open a SKILL.md first.');
}
