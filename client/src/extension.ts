import * as vscode from 'vscode';
import { registerCommands } from './commands/index.js';
import { CurrentSkill } from './current-skill.js';
import { onFirstSkill } from './first-skill.js';
import { Keys } from './judge/keys.js';
import { ScorecardPanel } from './scorecard-panel.js';
import { Server } from './server.js';
import { SkillsView } from './skills-view.js';
import { StatusBar } from './status-bar.js';

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (running = new Server(context));
  const current = new CurrentSkill(server);
  const panel = new ScorecardPanel(server, current, context.extensionUri);
  const view = new SkillsView(server);
  context.subscriptions.push(
    current,
    panel,
    view,
    new StatusBar(server),
    ...registerCommands(server, current, panel, view, new Keys(context.secrets)),
    // Every window activates the extension, but one without skills pays for no server.
    onFirstSkill(() => start(server)),
  );
}

export async function deactivate(): Promise<void> {
  await running?.dispose();
}

function start(server: Server): void {
  void vscode.commands.executeCommand('setContext', 'skillgauge.hasSkills', true);
  // The language client has already shown the user why it could not start.
  server.start().catch(() => undefined);
}
