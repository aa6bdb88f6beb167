// Which model the user chose. These settings have application scope, so a workspace cannot set them.
import * as vscode from 'vscode';
import { SETTINGS_SECTION, type Provider } from '../../../shared/src/protocol.js';
import { Queue } from '../queue.js';

export interface JudgeSettings {
  readonly provider: Provider | 'editor';
  readonly model: string;
  readonly baseUrl: string;
  readonly timeout: number | undefined;
}

/** A choice takes two slow writes. Read between them, one provider would be paired with another's model. */
const saves = new Queue();

export async function judgeSettings(): Promise<JudgeSettings> {
  await saves.settled();
  const settings = section();
  return {
    provider: settings.get('provider', 'editor'),
    model: settings.get('model', '').trim(),
    baseUrl: settings.get('baseUrl', '').trim(),
    timeout: settings.get<number>('timeout'),
  };
}

export function saveChoice(provider: JudgeSettings['provider'], model: string): Promise<void> {
  return saves.run(async () => {
    for (const [key, value] of Object.entries({ provider, model }))
      await section().update(key, value, vscode.ConfigurationTarget.Global);
  });
}

function section(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration(`${SETTINGS_SECTION}.judge`);
}
