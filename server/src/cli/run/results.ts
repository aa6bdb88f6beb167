import type { ChangedScope } from '../../project/changed.js';
import type { Project, Subject } from '../../project/project.js';
import { runResult, type RunResult } from '../../reports/json.js';
import type { RunOptions } from '../options.js';
import { checkAll } from './check-all.js';
import { gateFailures } from './gate.js';
import { runJobs } from './lanes.js';
import type { PackageResult } from './packages.js';
import { baselineStep } from './known.js';

/** Checks the skills, leaves out what the baseline knows, and applies the gates. */
export async function resultsOf(
  jobs: readonly Subject[],
  project: Project,
  packageResults: readonly PackageResult[],
  changed: ChangedScope | undefined,
  options: RunOptions,
): Promise<RunResult> {
  const applyBaseline = baselineStep(jobs, packageResults, options);
  const verb = options.quiet ? undefined : 'Checked';
  const compared =
    changed &&
    (await runJobs(jobs, verb, async (job) =>
      (await import('./changed.js')).checkWithChange(project, job, changed.earlier),
    ));
  const { skills, packages, baseline } = applyBaseline(
    options.judge
      ? await (await import('./judge.js')).checkAndJudge(jobs, project, compared, options)
      : (compared ?? (await checkAll(jobs, project, options.cache, verb))),
  );
  return {
    ...runResult(skills, packages, gateFailures(jobs, skills, packages, options.maxWarnings !== undefined)),
    changed: changed && { base: changed.base, removed: changed.removed },
    baseline,
  };
}
