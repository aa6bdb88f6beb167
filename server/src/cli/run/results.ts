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
import type { PackageResult } from './packages.js';

/** Checks the skills, leaves out what the baseline knows, and applies the gates. */
export async function resultsOf(
  jobs: readonly Subject[],
  project: Project,
  packageResults: readonly PackageResult[],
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
  const { skills, packages, baseline } = applyBaseline(
    packageResults,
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

interface Unknown {
  readonly skills: readonly SkillResult[];
  readonly packages: readonly PackageResult[];
  readonly baseline?: RunResult['baseline'];
}

/** Reads the baseline at once, so that a bad one ends the run before the work is done. */
async function baselineStep(
  options: RunOptions,
): Promise<(packages: readonly PackageResult[], skills: SkillResult[]) => Unknown> {
  const file = options.writeBaseline ?? options.baseline;
  if (file === undefined) return (packages, skills) => ({ skills, packages });
  const { baselineToWrite, readBaseline, withoutKnown, writeBaseline } = await import('./baseline.js');
  const isRenewed = options.writeBaseline !== undefined;
  const baseline = isRenewed ? baselineToWrite(file) : readBaseline(file);
  return (packages, skills) => {
    const all = [...skills, ...packages];
    const current = isRenewed ? writeBaseline(baseline, all) : baseline;
    const count = sum(all, ({ findings }) => findings.length);
    if (isRenewed && !options.quiet) note(`Recorded ${counted(count, 'finding')} in ${file}.`);
    const [own, other] = [withoutKnown(current, skills), withoutKnown(current, packages)];
    return {
      skills: own.left,
      packages: other.left,
      baseline: { known: own.known + other.known, gone: own.gone + other.gone },
    };
  };
}
