import { FORMATTERS } from '../../reports/formats.js';
import type { RunResult } from '../../reports/json.js';
import type { View } from '../../reports/view.js';
import { outcomeOf } from '../../reports/wording.js';
import { UserError } from '../../workspace/user-error.js';
import type { RunOptions } from '../options.js';
import { configsFor } from '../run/configure.js';
import type { FixedFile } from '../run/fix.js';
import { explainEmptyRun, jobsFor, libraryFor } from '../run/plan.js';
import { resultsOf } from '../run/results.js';
import { isOneSkill, resolveTarget, STANDARD_INPUT, type Target } from '../run/targets.js';
import { EXIT, note, output, screenFor } from '../terminal.js';

/** `check` and `score` are one run. They differ in how it is shown, and in that only `check` can fail. */
export async function check(command: View['command'], given: readonly string[], options: RunOptions): Promise<void> {
  const words = given.length > 0 ? [...new Set(given)] : ['.'];
  refuseNonsense(words, options);
  const resolveTargets = (): Promise<Target[]> => Promise.all(words.map(resolveTarget));
  const targets = await resolveTargets();
  if (!options.watch) return runOnce(command, targets, options);
  const { watch } = await import('../run/watch.js');
  await watch(
    targets.map(({ root }) => root),
    options,
    async () => runOnce(command, await resolveTargets(), options),
  );
}

function refuseNonsense(words: readonly string[], options: RunOptions): void {
  if (options.unsafe && !options.fix && !options.diff) throw new UserError('--unsafe needs --fix or --diff.');
  if (!options.judge && (options.provider || options.model || options.baseUrl))
    throw new UserError('--provider, --model and --base-url need --judge. Without it nothing is sent.');
  if (!words.includes(STANDARD_INPUT)) return;
  if (options.watch || options.changed)
    throw new UserError(`${options.watch ? '--watch' : '--changed'} needs files, not standard input.`);
  if (options.fix && !options.diff && (words.length > 1 || options.format !== 'pretty'))
    throw new UserError(
      'With standard input, --fix prints the fixed text, so it takes no other target and no --format.',
    );
}

async function runOnce(command: View['command'], targets: readonly Target[], options: RunOptions): Promise<void> {
  const configs = configsFor(options);
  const found = await jobsFor(targets, configs);
  const changed = options.changed
    ? await (await import('../run/changed.js')).changedScope(targets, found, configs, options.base)
    : undefined;
  let jobs = (changed?.jobs ?? found).filter(({ ignored }) => !ignored);
  if (!changed && jobs.length === 0) note(explainEmptyRun(targets, found));
  const readLibrary = (): ReturnType<typeof libraryFor> => libraryFor(targets, jobs.length > 0 ? found : [], configs);

  const fixed =
    options.fix || options.diff ? await (await import('../run/fix.js')).fixAll(jobs, await readLibrary(), options) : [];
  const piped =
    options.fix && !options.diff ? jobs.find(({ source }) => source && source.path === undefined)?.source : undefined;
  const fixedInput = piped && { ...piped, text: fixed[0]?.after ?? piped.text };
  if (fixedInput && (fixedInput.encoding !== 'utf-8' || fixedInput.size))
    throw new UserError('--fix cannot print this input as it was: it is too large, or is not UTF-8.');
  if (fixedInput) jobs = jobs.map((job) => ({ ...job, source: fixedInput }));

  // The library is read after fixing, which may have changed names and descriptions.
  const run = await resultsOf(jobs, await readLibrary(), changed, options);
  if (command === 'check' && !run.gate.passed) process.exitCode ??= EXIT.failed;
  if (options.save) await save(run, options);
  const named = !changed && targets.every(isOneSkill);
  await (fixedInput ? output([fixedInput.text], options.out) : show(run, fixed, { command, named }, options));
}

async function save({ skills }: RunResult, { rubric, quiet }: RunOptions): Promise<void> {
  const { saveReport } = await import('../run/save.js');
  for (const skill of skills) {
    const file = saveReport(skill, rubric);
    if (!quiet) note(`Saved ${file}.`);
  }
}

async function show(
  run: RunResult,
  fixed: readonly FixedFile[],
  { command, named }: Pick<View, 'command' | 'named'>,
  options: RunOptions,
): Promise<void> {
  const { format, rubric, quiet, verbose } = options;
  const out = options.out === '-' ? undefined : options.out;
  const screen = screenFor(out);
  if (options.diff) {
    const { diffText } = await import('../run/diff.js');
    if (format === 'pretty') return output(diffText(fixed, screen), out);
    if (fixed.length > 0) note([...diffText(fixed, { colour: false })].join('').replaceAll('\r\n', '\n'));
  }
  const formatter = await FORMATTERS[format]();
  await output(formatter(run, { command, named, rubric, quiet, verbose, ...screen }), out);
  if (quiet) return;
  if (out !== undefined) note(`Wrote ${out}.${command === 'check' ? ` ${outcomeOf(run)}` : ''}`);
  else if (run.skills.length === 0 && format !== 'pretty') note(outcomeOf(run));
}
