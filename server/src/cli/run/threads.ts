import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { libraryOf } from '../../../../shared/src/measures/library/library.js';
import type { Batch, Done } from './batch.js';

// V8 optimises each thread's code anew, in the background. With no core to spare, that pays only past this many skills.
const SKILLS_WORTH_OPTIMISING = 1_500;
// In a long run each thread's heap would otherwise grow to several times what it uses.
const TIGHT_HEAP = '--heap-growing-percent=50';

/** Resolves when each thread has run out of jobs, or has failed. What a failed thread had taken is left undone. */
export async function helpOnThreads(batch: Batch, count: number, receive: (done: Done) => void): Promise<void> {
  const workerData: Batch = { ...batch, library: libraryOf(batch.library.skills) };
  // The command's own script, which the build puts beside this code, does a worker's job on any thread but the main one.
  const script = new URL('cli.js', import.meta.url);
  const workers = Array.from({ length: count }, () => new Worker(script, { workerData, execArgv: [] }));
  const threads = count + 1;
  const pausesOptimiser = threads >= availableParallelism() && batch.jobs.length / threads < SKILLS_WORTH_OPTIMISING;
  // Not before a worker has started: its saved byte code is refused under other flags.
  workers[0]?.once('message', () => setFlagsFromString(pausesOptimiser ? '--no-opt' : TIGHT_HEAP));
  await Promise.allSettled(workers.map((worker) => once(worker.on('message', receive), 'exit')));
  if (pausesOptimiser) setFlagsFromString('--opt');
}
