/** Runs tasks one after another. One that fails rejects for its own caller, and the next goes ahead. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run(task: () => Promise<void>): Promise<void> {
    const running = this.last.then(task);
    this.last = running.catch(() => undefined);
    return running;
  }

  /** Resolves when the tasks given so far have ended. */
  settled(): Promise<unknown> {
    return this.last;
  }
}
