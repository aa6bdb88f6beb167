import type { OpenFile } from './open-files.js';

/** The connection handles one waiting message in each turn of the event loop, so this many quiet turns mean none waits. */
const QUIET_TURNS = 2;

/** Skips the versions that a later edit has already replaced, so that a server which has fallen behind catches up. */
export class EditQueue {
  private readonly files = new Set<OpenFile>();
  private turn: NodeJS.Immediate | undefined;

  constructor(private readonly onEdited: (file: OpenFile) => void) {}

  add(file: OpenFile): void {
    this.files.add(file);
    this.flushAfter(QUIET_TURNS);
  }

  flush(): void {
    clearImmediate(this.turn);
    for (const file of this.files) {
      this.files.delete(file);
      try {
        this.onEdited(file);
      } catch (error) {
        // The message that is waiting for this must still be answered.
        console.error(error);
      }
    }
  }

  private flushAfter(turns: number): void {
    clearImmediate(this.turn);
    this.turn = setImmediate(() => (turns > 0 ? this.flushAfter(turns - 1) : this.flush()));
  }
}
