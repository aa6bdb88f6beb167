import { progress } from '../terminal.js';

// The analysis is synchronous. Several skills are under way only so that their waits for a model or shellcheck overlap.
const LANES = 4;

/** The results in the jobs' order. With a `verb`, a terminal shows the progress. */
export async function runJobs<Job, Result>(
  jobs: readonly Job[],
  verb: string | undefined,
  run: (job: Job) => Promise<Result>,
  nouns?: string,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = jobs.entries();
  const advance = verb === undefined ? undefined : progress(verb, jobs.length, nouns);
  const lane = async (): Promise<void> => {
    for (const [i, job] of waiting) {
      results[i] = await run(job);
      advance?.();
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}
