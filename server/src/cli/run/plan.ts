import path from 'node:path';
import { libraryOf, type Library } from '../../../../shared/src/measures/library/library.js';
import { counted, listed } from '../../../../shared/src/text/wording.js';
import { findSkills } from '../../workspace/find-skills.js';
import { libraryRootOf } from '../../workspace/library-root.js';
import { newLook } from '../../workspace/look.js';
import { isWithin, relativePath } from '../../workspace/paths.js';
import { readSummary } from '../../workspace/read-skill.js';
import { UserError } from '../../workspace/user-error.js';
import type { Job } from './check-skill.js';
import type { Configs } from './configure.js';
import { distinct, folderAsSkill, type FoundSkill, type Target } from './targets.js';

/** A job for each skill of the targets, ignored ones included. */
export async function jobsFor(targets: readonly Target[], configs: Configs): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const target of targets)
    for (const { file, source } of await skillsOf(target, configs)) {
      const shownPath = source && source.path === undefined ? '<stdin>' : relativePath('.', file);
      jobs.push({ file, source, root: target.root, shownPath, ...(await configs.forSkill(file)) });
    }
  return targets.length > 1 ? distinct(jobs) : jobs;
}

/** Why nothing is left to check. It throws unless all were named: a hook passes whichever files changed. */
export function explainEmptyRun(targets: readonly Target[], found: readonly Job[]): string {
  if (found.length === 0) throw noSkillIn(targets);
  const message = `The config ignores ${found.length === 1 ? found[0]?.shownPath : `all ${counted(found.length, 'skill')}`}. --no-config checks without it.`;
  if (targets.some(({ searched }) => searched)) throw new UserError(message);
  return message;
}

export function noSkillIn(targets: readonly Target[]): UserError {
  const folders = listed(
    targets.map(({ root }) => relativePath('.', root) || 'this folder'),
    'or',
  );
  return new UserError(
    `No skill found in ${folders}. A skill is a folder with a SKILL.md; what git ignores is not searched.`,
  );
}

/** The targets' skills and all that lie around them, so that one skill gets the same report however it is reached. */
export async function libraryFor(targets: readonly Target[], jobs: readonly Job[], configs: Configs): Promise<Library> {
  const onDisk = jobs.filter(({ source }) => !source);
  const roots = new Map(onDisk.map(({ file, root }) => [file, root]));
  const searched = targets.filter((target) => target.searched).map(({ root }) => root);
  for (const root of new Set([...new Set(roots.values())].map(libraryRootOf))) {
    if (root === undefined || searched.some((folder) => isWithin(folder, root))) continue;
    for (const file of findSkills(root))
      if (!roots.has(file) && !(await configs.isIgnored(file))) roots.set(file, root);
  }
  for (const { file, ignored } of onDisk) if (ignored) roots.delete(file);
  const look = newLook();
  // Copied, because a description cut from a file's text would keep all of that text in memory.
  return libraryOf([...roots.keys()].sort().map((file) => structuredClone(readSummary(file, roots.get(file), look))));
}

async function skillsOf(target: Target, configs: Configs): Promise<readonly FoundSkill[]> {
  if (target.skills.length > 0) return target.skills;
  const { settings } = await configs.forSkill(path.join(target.root, 'SKILL.md'));
  const folder = settings.rubric === 'evaluator' ? folderAsSkill(target) : undefined;
  return folder ? [folder] : [];
}
