import type { Library } from '../../../../shared/src/measures/library/library.js';
import { Files } from '../../files/files.js';
import { Project, type Subject } from '../../project/project.js';
import { skillResult } from '../../reports/json.js';
import { packResult } from '../../reports/packed.js';
import { cached } from './cached.js';

/** Jobs that several threads take from. */
export interface Batch {
  readonly jobs: readonly Subject[];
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
export async function* workOn({ jobs, library, useCache, next }: Batch, files = new Files()): AsyncGenerator<Done> {
  const project = new Project(files, library);
  for (;;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    let wasAnalysed = false;
    const reading = project.read(job);
    const check = async (): Promise<Buffer> => {
      wasAnalysed = true;
      return packResult(skillResult((await project.check(job, reading)).report, job.shownPath));
    };
    const packed = await (useCache ? cached('result', project, job, reading, check) : check());
    yield { index, packed, wasAnalysed };
  }
}
