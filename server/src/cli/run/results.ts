import type { Library } from '../../../../shared/src/measures/library/library.js';
import { sum } from '../../../../shared/src/text/numbers.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { runResult, type RunResult, type SkillResult } from '../../reports/json.js';
import type { RunOptions } from '../options.js';
import { note } from '../terminal.js';
import type { ChangedScope } from './changed.js';
import { checkAll } from './check-all.js';
import { runJobs, type Job } from './check-skill.js';
import { gateFailures } from './gate.js';

/** Checks the skills, leaves out what the baseline knows, and applies the gates. */
export async function resultsOf(
  jobs: readonly Job[],
  library: Library,
  changed: ChangedScope | undefined,
  options: RunOptions,
): Promise<RunResult> {
  const applyBaseline = await baselineStep(options);
  const check = changed?.check;
  const verb = options.quiet ? undefined : 'Checked';
  const checked = await (check
    ? runJobs(jobs, verb, (job) => check(job, library))
    : checkAll(jobs, library, options.cache, verb));
  const judge = options.judge ? await import('./judge.js') : undefined;
  const { skills, baseline } = applyBaseline((await judge?.withJudgments(jobs, checked, library, options)) ?? checked);
  return {
    ...runResult(skills, gateFailures(jobs, skills, options.maxWarnings !== undefined)),
    changed: changed && { base: changed.base, removed: changed.removed },
    baseline,
  };
}

/** Reads the baseline at once, so that a bad one ends the run before the work is done. */
async function baselineStep(
  options: RunOptions,
): Promise<(skills: SkillResult[]) => Pick<RunResult, 'skills' | 'baseline'>> {
  const file = options.writeBaseline ?? options.baseline;
  if (file === undefined) return (skills) => ({ skills });
  const { baselineToWrite, readBaseline, withoutKnown, writeBaseline } = await import('./baseline.js');
  const isRenewed = options.writeBaseline !== undefined;
  const baseline = isRenewed ? baselineToWrite(file) : readBaseline(file);
  return (skills) => {
    if (!isRenewed) return withoutKnown(baseline, skills);
    const renewed = writeBaseline(baseline, skills);
    if (!options.quiet)
      note(
        `Recorded ${counted(
          sum(skills, ({ findings }) => findings.length),
          'finding',
        )} in ${file}.`,
      );
    return withoutKnown(renewed, skills);
  };
}
