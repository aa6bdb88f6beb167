import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { libraryOf } from '../../../../shared/src/measures/library/library.js';
import type { Batch, Done } from './batch.js';

/** Resolves when each thread has run out of jobs, or has failed. What a failed thread had taken is left undone. */
export async function helpOnThreads(batch: Batch, count: number, receive: (done: Done) => void): Promise<void> {
  const workerData: Batch = { ...batch, library: libraryOf(batch.library.skills) };
  const help = async (): Promise<unknown> => {
    // The build puts the worker beside this module.
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, execArgv: [] });
    return once(worker.on('message', receive), 'exit');
  };
  await Promise.allSettled(Array.from({ length: count }, help));
}
