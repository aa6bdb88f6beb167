import * as vscode from 'vscode';
import { COMMANDS, type ProblemCounts } from '../../../shared/src/protocol.js';
import { problemsOf } from '../../../shared/src/scorecard/labels.js';
import type { Server } from '../server.js';

/** Whether the Problems panel has those of unopened skills too. The choice outlasts the server. */
export class WorkspaceProblems implements vscode.Disposable {
  private areShown = false;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly server: Server) {
    // A request is lost only when the server stops, and its next start makes it again.
    this.subscription = server.onStart(() => this.areShown && this.check().catch(() => undefined));
  }

  async show(): Promise<void> {
    this.choose(true);
    if (problemsOf(await this.check())) await vscode.commands.executeCommand('workbench.actions.view.problems');
    else void vscode.window.showInformationMessage('No skill has an error or a warning.');
  }

  async clear(): Promise<void> {
    this.choose(false);
    await this.server.run(COMMANDS.clearWorkspace);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async check(): Promise<ProblemCounts> {
    return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Checking all skills' }, () =>
      this.server.run<ProblemCounts>(COMMANDS.checkWorkspace),
    );
  }

  private choose(areShown: boolean): void {
    this.areShown = areShown;
    // Decides which of the two commands the menus offer.
    void vscode.commands.executeCommand('setContext', 'skillgauge.workspaceChecked', areShown);
  }
}
