import * as vscode from 'vscode';
import { LENS_COMMANDS, type LiveScore } from '../../shared/src/protocol.js';
import { problemsOf, rangeOf, verdictOf } from '../../shared/src/scorecard/labels.js';
import { canonicalUri } from './documents.js';
import type { Server } from './server.js';

/** The active skill's score. It follows every key, where VS Code asks for lenses only after a pause. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('score', vscode.StatusBarAlignment.Right, 101);
  private readonly scores = new Map<string, LiveScore>();
  private readonly subscriptions: vscode.Disposable;

  constructor(server: Server) {
    this.item.name = 'Skill Score';
    this.item.command = LENS_COMMANDS.showScorecard;
    this.subscriptions = vscode.Disposable.from(
      this.item,
      server.onScore((score) => {
        this.scores.set(canonicalUri(score.uri), score);
        this.update();
      }),
      server.onStop(() => {
        this.scores.clear();
        this.update();
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.scores.delete(uri.toString())),
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const score = this.scores.get(vscode.window.activeTextEditor?.document.uri.toString() ?? '');
    if (!score) return this.item.hide();
    const { total, problems } = score;
    const summary = `${total.label} by the ${total.rubric} rubric. ${verdictOf(total)}.`;
    this.item.text = `$(dashboard) ${total.label} ${verdictOf(total)}`;
    this.item.tooltip = [summary, rangeOf(total), problemsOf(problems), 'Click to open the scorecard.']
      .filter(Boolean)
      .join('\n');
    this.item.accessibilityInformation = { label: `Skill score: ${summary}`, role: 'button' };
    this.item.show();
  }
}
