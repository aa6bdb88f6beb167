import { sum } from '../../../../shared/src/text/numbers.js';
import { counted } from '../../../../shared/src/text/wording.js';
import type { ChangedScope } from '../../project/changed.js';
import type { Project, Subject } from '../../project/project.js';
import { runResult, type RunResult, type SkillResult } from '../../reports/json.js';
import type { RunOptions } from '../options.js';
import { note } from '../terminal.js';
import { checkAll } from './check-all.js';
import { gateFailures } from './gate.js';
import { runJobs } from './lanes.js';

/** Checks the skills, leaves out what the baseline knows, and applies the gates. */
export async function resultsOf(
  jobs: readonly Subject[],
  project: Project,
  changed: ChangedScope | undefined,
  options: RunOptions,
): Promise<RunResult> {
  const applyBaseline = await baselineStep(options);
  const verb = options.quiet ? undefined : 'Checked';
  const compared =
    changed &&
    (await runJobs(jobs, verb, async (job) =>
      (await import('./changed.js')).checkWithChange(project, job, changed.earlier),
    ));
  const { skills, baseline } = applyBaseline(
    options.judge
      ? await (await import('./judge.js')).checkAndJudge(jobs, project, compared, options)
      : (compared ?? (await checkAll(jobs, project, options.cache, verb))),
  );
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
