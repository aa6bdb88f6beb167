import { watchHead } from '../../workspace/git/watch-head.js';

/** Git gives its sign as it starts to move a branch. */
const SETTLE_MS = 200;

/** Tells of a commit in the repository of an open file. A commit changes no file that an editor watches. */
export class Commits {
  private readonly watching = new AbortController();
  private readonly timers = new Map<string, NodeJS.Timeout | undefined>();

  constructor(private readonly onCommit: (repository: string) => void) {}

  watch(repository: string): void {
    if (this.timers.has(repository)) return;
    this.timers.set(repository, undefined);
    const onMove = (): void => {
      clearTimeout(this.timers.get(repository));
      this.timers.set(repository, setTimeout(() => this.onCommit(repository), SETTLE_MS).unref());
    };
    // Without git nothing is known of commits.
    watchHead(repository, this.watching.signal, onMove).catch(() => undefined);
  }

  stop(): void {
    this.watching.abort();
    for (const timer of this.timers.values()) clearTimeout(timer);
  }
}
