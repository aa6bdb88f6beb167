import path from 'node:path';
import { FORMATTERS } from '../../reports/formats.js';
import type { RunResult } from '../../reports/json.js';
import { outcomeOf } from '../../reports/phrases.js';
import type { View } from '../../reports/view.js';
import { UserError } from '../../workspace/user-error.js';
import type { Output, RunOptions } from '../options.js';
import { note, output, print, screenFor } from '../terminal.js';
import type { FixedFile } from './fix.js';

export interface Shown extends Pick<View, 'command' | 'named'> {
  readonly run: RunResult;
  readonly fixed: readonly FixedFile[];
  /** With the skills that changed mode leaves out. A code scanner closes the alerts of whatever a SARIF file lacks. */
  readonly whole: () => Promise<RunResult>;
}

/** Standard output comes last, since a closed pipe ends the process. */
export function outputsOf({ format, out, also = [] }: RunOptions): Output[] {
  const outputs = [...also, { format, out: out === '-' ? undefined : out }];
  const files = outputs.flatMap((each) => (each.out === undefined ? [] : path.resolve(each.out)));
  if (new Set(files).size < files.length) throw new UserError('Two formats cannot be written to one file.');
  return outputs;
}

export async function show({ run, fixed, whole, command, named }: Shown, options: RunOptions): Promise<void> {
  const { rubric, quiet, verbose } = options;
  const outputs = outputsOf(options);
  for (const { format, out } of outputs) {
    const [screen, isMain] = [screenFor(out), out === outputs.at(-1)?.out];
    if (options.diff && isMain) {
      await (await import('./diff.js')).showDiff(fixed, screen, { ...options, out });
      if (format === 'pretty') return;
    }
    const formatter = await FORMATTERS[format]();
    const write = ['pretty', 'markdown', 'compact'].includes(format) ? print : output;
    await write(
      formatter(format === 'sarif' ? await whole() : run, { command, named, rubric, quiet, verbose, ...screen }),
      out,
    );
    if (quiet) continue;
    if (out !== undefined) note(`Wrote ${out}.${command === 'check' && isMain ? ` ${outcomeOf(run)}` : ''}`);
    else if (run.skills.length === 0 && format !== 'pretty') note(outcomeOf(run));
  }
}
