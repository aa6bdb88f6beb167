import * as vscode from 'vscode';
import { COMMANDS, type ProblemCounts } from '../../../shared/src/protocol.js';
import { problemsOf } from '../../../shared/src/scorecard/labels.js';
import type { Server } from '../server.js';

/** Puts the problems of unopened skills in the Problems panel too. */
export async function checkWorkspace(server: Server): Promise<void> {
  const problems = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: 'Checking all skills' },
    () => server.run<ProblemCounts>(COMMANDS.checkWorkspace),
  );
  markWorkspaceChecked(true);
  if (problemsOf(problems)) await vscode.commands.executeCommand('workbench.actions.view.problems');
  else void vscode.window.showInformationMessage('No skill has an error or a warning.');
}

export async function clearWorkspace(server: Server): Promise<void> {
  await server.run(COMMANDS.clearWorkspace);
  markWorkspaceChecked(false);
}

/** Decides which of the two commands the menus offer. */
export function markWorkspaceChecked(checked: boolean): void {
  void vscode.commands.executeCommand('setContext', 'skillgauge.workspaceChecked', checked);
}
