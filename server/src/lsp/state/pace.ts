import { setImmediate, setTimeout } from 'node:timers/promises';

const SLICE_MS = 2;

/** Lets long synchronous work run in slices, between the user's messages. */
export class Pace {
  private lastInput = Number.NEGATIVE_INFINITY;
  private sliceStart = 0;
  private stopped = false;

  noteInput(): void {
    this.lastInput = performance.now();
  }

  stop(): void {
    this.stopped = true;
  }

  /**
   * Await it between steps; false means that the server has shut down. After input it steps aside for `courtesyMs`,
   * since one keystroke takes several turns of the event loop and would otherwise wait for a slice in each.
   */
  async next(courtesyMs: number): Promise<boolean> {
    if (performance.now() - this.sliceStart >= SLICE_MS) {
      await setImmediate();
      if (performance.now() - this.lastInput < courtesyMs) await setTimeout(courtesyMs);
      this.sliceStart = performance.now();
    }
    return !this.stopped;
  }
}
