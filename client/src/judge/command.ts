import * as vscode from 'vscode';
import type { JudgeParams } from '../../../shared/src/protocol.js';
import type { Server } from '../server.js';
import { chooseModel } from './choose-model.js';
import type { Keys } from './keys.js';
import { judgeSettings } from './settings.js';

export async function judge(server: Server, keys: Keys, params: JudgeParams): Promise<void> {
  if (!(await judgeSettings()).model && !(await chooseModel())) return;
  const choice = await judgeSettings();
  if (choice.provider !== 'editor') {
    const environment = await keys.environmentFor(choice.provider, choice.baseUrl);
    if (!environment) return;
    await server.useEnvironment(environment);
  }
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: `Judging with ${choice.model}`, cancellable: true },
    async (_progress, token) => {
      try {
        await server.judge({ ...params, choice }, token);
      } catch (error) {
        if (!token.isCancellationRequested) throw error;
      }
    },
  );
}
