import path from 'node:path';
import { scoreBeyondNoise } from '../../../../shared/src/drop.js';
import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import type { Library } from '../../../../shared/src/measures/library/library.js';
import { isSkillFileName } from '../../../../shared/src/skill/source.js';
import { unmatched } from '../../reports/fingerprint.js';
import { isProblem, skillResult, type ChangeResult, type FindingResult, type SkillResult } from '../../reports/json.js';
import { changesSince, type Changes } from '../../workspace/git/changes.js';
import { skillAt } from '../../workspace/git/skill-at.js';
import { foldersUpFrom, isWithin, realPathOf, relativePath, repositoryOf, statOf } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { reportOn, type Job } from './check-skill.js';
import type { Configs } from './configure.js';
import type { Target } from './targets.js';

export interface ChangedScope {
  readonly base: string;
  readonly removed: readonly string[];
  readonly jobs: readonly Job[];
  /** Checks a skill as it is and as it was. */
  readonly check: (job: Job, library: Library) => Promise<SkillResult>;
}

export async function changedScope(
  targets: readonly Target[],
  jobs: readonly Job[],
  configs: Configs,
  base?: string,
): Promise<ChangedScope> {
  const changes = await changesSince(repositoryFor(targets), base);
  const folders = new Set(jobs.map(({ file }) => path.dirname(file)));
  const gone = changes.files.filter(
    (file) => isSkillFileName(path.basename(file)) && !statOf(file) && !folders.has(path.dirname(file)),
  );
  const removed: string[] = [];
  for (const file of gone)
    if (targets.some(({ root, searched }) => searched && isWithin(root, file)) && !(await configs.isIgnored(file)))
      removed.push(relativePath('.', file));
  return {
    base: changes.base,
    removed,
    jobs: touched(jobs, changes, gone),
    check: (job, library) => checkWithChange(job, library, changes.commit),
  };
}

function repositoryFor(targets: readonly Target[]): string {
  const repositories = new Set(targets.map(({ root }) => repositoryOf(root)));
  const [repository] = repositories;
  if (repository === undefined || repositories.has(undefined))
    throw new UserError(
      '--changed needs a git repository, and the target is not in one. Run without it to check every skill.',
    );
  if (repositories.size > 1) throw new UserError('--changed takes targets in one git repository at a time.');
  return repository;
}

/** A file belongs to the nearest skill above it. A changed link or submodule touches every skill that it leads to. */
function touched(jobs: readonly Job[], { files }: Changes, gone: readonly string[]): Job[] {
  const pathsOf = (file: string): string[] => [file, realPathOf(file) ?? file];
  const skillFolders = new Set(
    [...jobs.map(({ file }) => file), ...gone].flatMap((file) => pathsOf(path.dirname(file))),
  );
  const owners = new Set(files.map((file) => [...foldersUpFrom(file)].find((folder) => skillFolders.has(folder))));
  const changed = new Set(files);
  return jobs.filter(
    ({ file }) =>
      pathsOf(path.dirname(file)).some((folder) => owners.has(folder)) ||
      [...pathsOf(file), ...foldersUpFrom(file)].some((each) => changed.has(each)),
  );
}

/** Both are checked among today's neighbours and under today's settings, so the difference is the skill's own. */
async function checkWithChange(job: Job, library: Library, commit: string): Promise<SkillResult> {
  const source = await skillAt(job.file, commit);
  const earlier = source && (await reportOn({ ...job, source }, library));
  const report = await reportOn(job, library);
  const [before, now] = [earlier && skillResult(earlier, job.shownPath), skillResult(report, job.shownPath)];
  const fresh = new Set(onlyIn(now, before));
  const change: ChangeResult = {
    status: before ? 'modified' : 'added',
    before: before && totalsOf(before),
    dropped: earlier !== undefined && scoreBeyondNoise(report, earlier) < earlier.score().score,
    newFindings: [...fresh].filter(isProblem).length,
    fixedFindings: onlyIn(before, now).filter(isProblem).length,
  };
  return { ...now, findings: now.findings.map((each) => (fresh.has(each) ? { ...each, new: true } : each)), change };
}

function onlyIn(one: SkillResult | undefined, other: SkillResult | undefined): FindingResult[] {
  const known = other?.findings.map(({ fingerprint }) => fingerprint) ?? [];
  return unmatched(one?.findings ?? [], known, ({ fingerprint }) => fingerprint);
}

function totalsOf({ scores }: SkillResult): ChangeResult['before'] {
  const totals = RUBRIC_IDS.map((id) => [
    id,
    { score: scores[id].score, max: scores[id].max, verdict: scores[id].verdict },
  ]);
  return Object.fromEntries(totals) as ChangeResult['before'];
}
