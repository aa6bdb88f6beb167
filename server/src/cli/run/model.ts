// What every command that asks a model does first.
import { createInterface } from 'node:readline/promises';
import { sum } from '../../../../shared/src/text/numbers.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { modelFor } from '../../judge/model-for.js';
import type { Model } from '../../judge/model.js';

import { UserError } from '../../workspace/user-error.js';
import type { ModelOptions } from '../options.js';
import { note, safeMessage } from '../terminal.js';

export function chosenModel({ provider, model, baseUrl, judgeTimeout, judgeCommand }: ModelOptions): Promise<Model> {
  return modelFor({ provider, model, baseUrl, timeout: judgeTimeout, command: judgeCommand }, { base: process.cwd() });
}

export function noteOnce(): (message: string) => void {
  let isTold = false;
  return (message) => {
    if (!isTold) note(message);
    isTold = true;
  };
}

/** Says what is about to leave the machine and, past `mostUnasked` of them, asks first. `costs` are in tokens. */
export async function announce(
  costs: readonly number[],
  noun: string,
  mostUnasked: number,
  { name, place }: Model,
  { yes, quiet }: ModelOptions,
): Promise<void> {
  const tokens = sum(costs, (cost) => cost);
  const what = `${counted(costs.length, noun)}, about ${counted(tokens, 'token')}, to ${name} at ${place}`;
  if (yes || costs.length <= mostUnasked) return costs.length > 0 && !quiet ? note(`Sending ${what}.`) : undefined;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new UserError(`This would send ${what}. Add --yes to go ahead.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject.
  const answer = await terminal.question(safeMessage(`Send ${what}? [y/N] `)).catch(() => '');
  terminal.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new UserError('Nothing was sent.');
}
