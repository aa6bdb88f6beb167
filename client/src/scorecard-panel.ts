import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { COMMANDS, LENS_COMMANDS, type FixParams } from '../../shared/src/protocol.js';
import { applyFix } from './apply-fix.js';
import { editorsOf, reveal, SCORECARD_VIEW, showBesideScorecard } from './columns.js';
import type { CurrentSkill } from './current-skill.js';
import { showingFailure } from './failures.js';
import { Queue } from './queue.js';
import type { Server } from './server.js';
import type { FromPanel, PanelSection, ToPanel } from './webview/messages.js';
import { JUDGE_TESTS } from './judge/command.js';

/** The one scorecard beside the editor. It shows the current skill. */
export class ScorecardPanel implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private panel: vscode.WebviewPanel | undefined;
  /** The skill that is shown. */
  private uri: string | undefined;
  private section: PanelSection | undefined;
  private readonly loads = new Queue();
  private outdated = false;
  private fixing = false;

  constructor(
    private readonly server: Server,
    private readonly current: CurrentSkill,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.subscriptions = vscode.Disposable.from(
      server.onScore(() => void this.update()),
      server.onSkillsChanged(() => void this.update()),
      server.onTestsChanged(() => void this.update()),
      current.onChange(() => void this.update()),
      // Not every disk reports a commit that was made meanwhile.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && void this.update()),
      vscode.window.registerWebviewPanelSerializer(SCORECARD_VIEW, {
        deserializeWebviewPanel: async (panel) => this.adopt(panel),
      }),
    );
  }

  /** Beside that file, which it never covers. `focus` counts only for a panel that is in view already. */
  async show(uri: string | undefined, { section, focus }: { section?: PanelSection; focus?: boolean }): Promise<void> {
    this.section = section;
    if (uri) this.current.follow(uri);
    const isCovered = ({ viewColumn }: vscode.TextEditor): boolean =>
      !!viewColumn && viewColumn === this.panel?.viewColumn;
    if (uri && editorsOf(uri).every(isCovered)) await showBesideScorecard(uri, {}, this.panel?.viewColumn);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.panel) this.panel.reveal(this.panel.viewColumn, !(focus && this.panel.visible));
    else
      this.adopt(
        vscode.window.createWebviewPanel(SCORECARD_VIEW, 'Scorecard', place, { retainContextWhenHidden: true }),
      );
  }

  /** Nothing while the panel is out of view. */
  get shownSkill(): string | undefined {
    return this.panel?.visible ? this.uri : undefined;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageFor(panel.webview, dist);
    panel.webview.onDidReceiveMessage((message: FromPanel) => showingFailure(() => this.act(message)));
    panel.onDidChangeViewState(() => void this.update());
    panel.onDidDispose(() => (this.panel = undefined));
  }

  private async act(message: FromPanel): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.update();
      case 'sectionShown':
        this.section = undefined;
        return;
      case 'reveal':
        return reveal(message.location);
      case 'fix':
        return this.fix(message.fix);
      case 'rewrite':
        // Its preview opens in the column that has the focus.
        await showBesideScorecard(message.rewrite.uri);
        return this.server.run(COMMANDS.applyRewrite, message.rewrite);
      case 'judge':
      case 'tryRequest':
        return vscode.commands.executeCommand(LENS_COMMANDS[message.type], { uri: message.uri });
      case 'judgeTests':
        return vscode.commands.executeCommand(JUDGE_TESTS, { uri: message.uri });
      case 'startTests':
        return this.server.run(COMMANDS.saveTest, { uri: message.uri });
    }
  }

  /** While one is being made, the buttons are still those of the text before it. */
  private async fix(fix: FixParams): Promise<void> {
    if (this.fixing) return;
    this.fixing = true;
    try {
      await applyFix(this.server, fix);
      await this.update();
    } finally {
      this.fixing = false;
    }
  }

  /** One request at a time: keys typed while it is under way share the next one. */
  private update(): Promise<void> {
    this.outdated = true;
    // When the server has stopped, the last scorecard stays, and the next start brings a new one.
    return this.loads.run(() => this.load()).catch(() => undefined);
  }

  private async load(): Promise<void> {
    if (!this.outdated || !this.panel?.visible) return;
    this.outdated = false;
    const card = await this.current.scorecard();
    this.uri = card?.uri;
    void this.panel?.webview.postMessage({ html: card?.html, section: this.section } satisfies ToPanel);
  }
}

function pageFor(webview: vscode.Webview, dist: vscode.Uri): string {
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Scorecard</title>
<link rel="stylesheet" href="${address('scorecard.css')}">
</head>
<body><main></main><script nonce="${nonce}" src="${address('scorecard.js')}"></script></body>
</html>`;
}
