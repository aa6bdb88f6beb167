import type { Library } from '../../../../shared/src/measures/library/library.js';
import type { SkillSource } from '../../../../shared/src/skill/source.js';
import { packResult } from '../../reports/packed.js';
import { newLook } from '../../workspace/look.js';
import { readSkill } from '../../workspace/read-skill.js';
import { cached } from './cached.js';
import { checkSkill, type Job } from './check-skill.js';

/** Jobs that several threads take from. */
export interface Batch {
  readonly jobs: readonly Job[];
  readonly library: Library;
  readonly useCache: boolean;
  /** Holds the index of the next job, in shared memory. */
  readonly next: Int32Array;
}

export interface Done {
  readonly index: number;
  readonly packed: Uint8Array;
  /** False when the cache had it. */
  readonly wasAnalysed: boolean;
}

/** Takes and checks one job after another until none is left. */
export async function* workOn({ jobs, library, useCache, next }: Batch): AsyncGenerator<Done> {
  const look = newLook();
  for (;;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    let wasAnalysed = false;
    const check = async (source: SkillSource): Promise<Buffer> => {
      wasAnalysed = true;
      return packResult(await checkSkill({ ...job, source }, library));
    };
    const source = readSkill(job.file, job.root, look);
    const packed = await (useCache ? cached(job, source, library, check) : check(source));
    yield { index, packed, wasAnalysed };
  }
}
