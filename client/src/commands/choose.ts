import * as vscode from 'vscode';
import { SETTINGS_SECTION, type EditorSettings } from '../../../shared/src/protocol.js';
import type { Server } from '../server.js';

const AUTOMATIC = { id: '', label: 'Automatic', detail: 'The rubric in .skillgauge.yaml, or else judge' };

export async function chooseRubric(server: Server, uri: string | undefined): Promise<void> {
  const current = settingsFor(uri).get<string>('rubric');
  const { rubrics } = await server.choices();
  const chosen = await vscode.window.showQuickPick(
    [...rubrics, AUTOMATIC].map((rubric) => ({ ...rubric, description: rubric.id === current ? 'current' : '' })),
    { title: 'Leading rubric', placeHolder: 'It fills the lenses and switches on its house conventions' },
  );
  if (chosen) await save(uri, 'rubric', chosen.id);
}

export async function chooseHosts(server: Server, uri: string | undefined): Promise<void> {
  const current = settingsFor(uri).get<string[]>('hosts', []);
  const { hosts } = await server.choices();
  const chosen = await vscode.window.showQuickPick(
    hosts.map(({ id, label, detail }) => ({
      id,
      label,
      description: detail,
      picked: current.includes(id) || current.includes('all'),
    })),
    {
      title: 'Target hosts',
      placeHolder: "With none ticked, .skillgauge.yaml or the skill's location decides",
      canPickMany: true,
    },
  );
  const ids = chosen?.map(({ id }) => id);
  if (ids) await save(uri, 'hosts', ids);
}

function settingsFor(uri: string | undefined): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration(SETTINGS_SECTION, uri ? vscode.Uri.parse(uri) : null);
}

/** For the skill's own workspace folder. An empty choice removes the setting, unless a wider one would then apply. */
async function save(uri: string | undefined, key: keyof EditorSettings, value: string | string[]): Promise<void> {
  const target = targetFor(uri);
  if (value.length === 0) await settingsFor(uri).update(key, undefined, target);
  if (value.length > 0 || settingsFor(uri).get(key, '').length > 0) await settingsFor(uri).update(key, value, target);
}

function targetFor(uri: string | undefined): vscode.ConfigurationTarget {
  const { workspaceFolders = [], getWorkspaceFolder } = vscode.workspace;
  if (workspaceFolders.length === 0) return vscode.ConfigurationTarget.Global;
  const inOneOfSeveral = workspaceFolders.length > 1 && uri && getWorkspaceFolder(vscode.Uri.parse(uri));
  return inOneOfSeveral ? vscode.ConfigurationTarget.WorkspaceFolder : vscode.ConfigurationTarget.Workspace;
}
