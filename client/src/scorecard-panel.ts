import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { COMMANDS, LENS_COMMANDS, type Scorecard } from '../../shared/src/protocol.js';
import { isSkill, reveal } from './documents.js';
import { showingFailure } from './failures.js';
import type { Server } from './server.js';
import type { FromPanel, PanelSection, ToPanel } from './webview/messages.js';

const VIEW_TYPE = 'skillgauge.scorecard';

/** The one scorecard beside the editor. It follows the active skill, and keeps it while other files are active. */
export class ScorecardPanel implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private panel: vscode.WebviewPanel | undefined;
  /** The skill that is shown. */
  private uri: string | undefined;
  /** A file to follow if it turns out to be in a skill. */
  private candidate: string | undefined;
  private section: PanelSection | undefined;
  private loading = false;
  private outdated = false;

  constructor(
    private readonly server: Server,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.subscriptions = vscode.Disposable.from(
      server.onScore(() => void this.update()),
      server.onSkillsChanged(() => void this.update()),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor?.document.uri.toString())),
      // A commit made in another window changes what the scores are compared with.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && void this.update()),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (panel) => this.adopt(panel),
      }),
    );
  }

  /** `focus` counts only for a panel that is in view already. */
  show(uri: string | undefined, { section, focus }: { section?: PanelSection; focus?: boolean }): void {
    this.section = section;
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.panel) this.panel.reveal(undefined, !(focus && this.panel.visible));
    else this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Scorecard', place, { retainContextWhenHidden: true }));
    this.follow(uri);
  }

  /** The skill on show while the panel has the focus, when there is no active editor. */
  get activeSkill(): string | undefined {
    return this.panel?.active ? this.uri : undefined;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    this.panel = panel;
    this.candidate = vscode.window.visibleTextEditors
      .find(({ document }) => isSkill(document))
      ?.document.uri.toString();
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageFor(panel.webview, dist);
    panel.webview.onDidReceiveMessage((message: FromPanel) => showingFailure(() => this.act(message)));
    panel.onDidChangeViewState(() => void this.update());
    panel.onDidDispose(() => (this.panel = undefined));
  }

  private follow(uri: string | undefined): void {
    this.candidate = uri ?? this.candidate;
    void this.update();
  }

  private async act(message: FromPanel): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.update();
      case 'sectionShown':
        this.section = undefined;
        return;
      case 'reveal':
        return reveal(message.location, { column: this.editorColumn() });
      case 'fix':
        // Shown first, so that the author sees the edit and can undo it.
        await reveal(message.fix, { column: this.editorColumn(), preserveFocus: true });
        return this.server.run(COMMANDS.applyFix, message.fix);
      case 'rewrite':
        return this.server.run(COMMANDS.applyRewrite, message.rewrite);
      case 'judge':
        return vscode.commands.executeCommand(LENS_COMMANDS.judge, { uri: message.uri });
    }
  }

  private editorColumn(): vscode.ViewColumn {
    return this.panel?.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  }

  /** One request at a time: keys typed while it is under way share the next one. */
  private async update(): Promise<void> {
    this.outdated = true;
    if (this.loading) return;
    this.loading = true;
    try {
      while (this.outdated && this.panel?.visible) {
        this.outdated = false;
        const card = await this.load();
        this.uri = card?.uri;
        void this.panel?.webview.postMessage({ html: card?.html, section: this.section } satisfies ToPanel);
      }
    } catch {
      // The server has stopped. The last scorecard stays, and the next start brings a new one.
    } finally {
      this.loading = false;
    }
  }

  private async load(): Promise<Scorecard | null> {
    const { candidate, uri } = this;
    this.candidate = undefined;
    const followed = candidate ? await this.server.scorecard(candidate) : null;
    return followed ?? (uri ? this.server.scorecard(uri) : null);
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
