// Which model the user chose. These settings have application scope, so a workspace cannot set them.
import * as vscode from 'vscode';
import { SETTINGS_SECTION, type Provider } from '../../../shared/src/protocol.js';
import { Queue } from '../queue.js';

export interface JudgeSettings {
  readonly provider: Provider | 'editor' | 'command';
  readonly command: string;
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
    command: settings.get('command', '').trim(),
    baseUrl: settings.get('baseUrl', '').trim(),
    timeout: settings.get<number>('timeout'),
  };
}

export function saveChoice(choice: Partial<JudgeSettings>): Promise<void> {
  return saves.run(async () => {
    for (const [key, value] of Object.entries(choice))
      await section().update(key, value, vscode.ConfigurationTarget.Global);
  });
}

/** The program's name stands for a model's, and its arguments are not shown. */
export function nameOfModel({ provider, model, command }: JudgeSettings): string {
  return provider === 'command' ? command && (model || command.replace(/\s.*/, '')) : model;
}

function section(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration(`${SETTINGS_SECTION}.judge`);
}
