import * as vscode from 'vscode';
import { registerCommands } from './commands/index.js';
import { isSkill, SKILL_FILES } from './documents.js';
import { Keys } from './judge/keys.js';
import { ScorecardPanel } from './scorecard-panel.js';
import { Server } from './server.js';
import { SkillsView } from './skills-view.js';
import { StatusBar } from './status-bar.js';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  const panel = new ScorecardPanel(server, context.extensionUri);
  const view = new SkillsView(server);
  context.subscriptions.push(
    panel,
    view,
    new StatusBar(server),
    ...registerCommands(server, panel, view, new Keys(context.secrets)),
    startAtFirstSkill(server),
  );
}

export async function deactivate(): Promise<void> {
  await server?.dispose();
}

/** Any Markdown file activates the extension, but a workspace without skills pays for no server. */
function startAtFirstSkill(server: Server): vscode.Disposable {
  const start = (): void => {
    void vscode.commands.executeCommand('setContext', 'skillgauge.hasSkills', true);
    // The language client has already shown the user why it could not start.
    server.start().catch(() => undefined);
  };
  if (vscode.workspace.textDocuments.some(isSkill)) start();
  else void vscode.workspace.findFiles(SKILL_FILES, '**/node_modules/**', 1).then(([found]) => found && start());
  return vscode.workspace.onDidOpenTextDocument((document) => isSkill(document) && start());
}
