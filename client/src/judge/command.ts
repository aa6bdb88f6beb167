import * as vscode from 'vscode';
import { ResponseError } from 'vscode-languageclient/node';
import type { Remedy } from '../../../shared/src/ids.js';
import { LENS_COMMANDS, SETTINGS_SECTION, type JudgeParams } from '../../../shared/src/protocol.js';
import { Mendable } from '../failures.js';
import type { Server } from '../server.js';
import { chooseModel } from './choose-model.js';
import type { Keys } from './keys.js';
import { judgeSettings, nameOfModel } from './settings.js';

export const JUDGE_TESTS = 'skillgauge.judgeTests';

export async function judge(
  server: Server,
  keys: Keys,
  params: JudgeParams,
  what: 'judge' | 'judgeTests' = 'judge',
): Promise<void> {
  if (!nameOfModel(await judgeSettings()) && !(await chooseModel())) return;
  const choice = await judgeSettings();
  if (choice.provider !== 'editor' && choice.provider !== 'command') {
    const environment = await keys.environmentFor(choice.provider, choice.baseUrl);
    if (!environment) return;
    await server.useEnvironment(environment);
  }
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: `Judging with ${nameOfModel(choice)}`, cancellable: true },
    async (_progress, token) => {
      try {
        await server.judge(what, { ...params, choice }, token);
      } catch (error) {
        if (token.isCancellationRequested) return;
        if (!(error instanceof ResponseError)) throw error;
        const { remedy } = (error.data ?? {}) as { remedy?: Remedy };
        throw remedy ? new Mendable(error.message, commandsFor(params, what === 'judgeTests')[remedy]) : error;
      }
    },
  );
}

function commandsFor({ uri, all }: JudgeParams, isOfTests: boolean): Record<Remedy, vscode.Command> {
  const again = all ? 'skillgauge.judgeAll' : LENS_COMMANDS.judge;
  return {
    key: { title: 'Set the API Key…', command: 'skillgauge.setKey' },
    model: { title: 'Choose the Judging Model…', command: 'skillgauge.chooseModel' },
    settings: {
      title: 'Open the Settings',
      command: 'workbench.action.openSettings',
      arguments: [`${SETTINGS_SECTION}.judge`],
    },
    again: { title: 'Judge Again', command: isOfTests ? JUDGE_TESTS : again, arguments: [{ uri }] },
  };
}
