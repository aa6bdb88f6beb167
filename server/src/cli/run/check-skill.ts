import { analyze, type Report } from '../../../../shared/src/analyze.js';
import { wantsMachineFacts } from '../../../../shared/src/measures/code/machine.js';
import type { Library } from '../../../../shared/src/measures/library/library.js';
import { parseSkill } from '../../../../shared/src/skill/skill.js';
import { skillResult, type SkillResult } from '../../reports/json.js';
import { readSkill } from '../../workspace/read-skill.js';
import { progress } from '../terminal.js';
import type { Configured } from './configure.js';
import type { FoundSkill } from './targets.js';

/** All that checking one skill takes, besides the library. */
export interface Job extends FoundSkill, Configured {
  /** The folder that was searched. */
  readonly root: string;
  readonly shownPath: string;
}

// The analysis is synchronous. Several skills are under way only so that their waits for git and shellcheck overlap.
const LANES = 4;

export async function checkSkill(job: Job, library: Library): Promise<SkillResult> {
  return skillResult(await reportOn(job, library), job.shownPath);
}

export async function reportOn(job: Job, library: Library): Promise<Report> {
  const { file, root, source, settings } = job;
  const skill = parseSkill(source ?? readSkill(file, root));
  if (!needsMachine(job)) return analyze(skill, { library }, settings);
  const { gatherMachineFacts } = await import('../../workspace/machine/index.js');
  return analyze(skill, { library, machine: await gatherMachineFacts(skill) }, settings);
}

export function needsMachine({ machineChecks, settings }: Job): boolean {
  return machineChecks || wantsMachineFacts(settings);
}

/** The results in the jobs' order. With a `verb`, a terminal shows the progress. */
export async function runJobs<Result>(
  jobs: readonly Job[],
  verb: string | undefined,
  run: (job: Job) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = jobs.entries();
  const advance = verb === undefined ? undefined : progress(verb, jobs.length);
  const lane = async (): Promise<void> => {
    for (const [i, job] of waiting) {
      results[i] = await run(job);
      advance?.();
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}
