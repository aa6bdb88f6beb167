import { isDeepStrictEqual } from 'node:util';
import path from 'node:path';
import type { Move } from '../../../../shared/src/authoring/move/moving.js';
import { Files } from '../../files/files.js';
import { relink } from './links.js';
import { isSureEdit } from './offer.js';
import type { Plan } from './plan.js';

/** The move that was last handed to the editor, which makes it when it likes, or never, and may undo it. */
export class LastMove {
  private plan: Plan | undefined;
  private isLinkedAnew = false;
  private isSaved = false;
  /** We proposed it, and it is not made yet. */
  private isProposed = false;

  expect(plan: Plan, { isOurs }: { isOurs: boolean }): void {
    [this.plan, this.isProposed, this.isLinkedAnew, this.isSaved] = [plan, isOurs, false, false];
  }

  /**
   * An editor asks about each file that it renames, also in the middle of our own edit. `again` is the plan for that
   * as things stand: if it is what ours was, ours was turned down, and this is a rename of the author's.
   */
  isUnderWay(move: Move, again: (plan: Plan) => Plan | undefined): boolean {
    const { plan } = this;
    const isStep = ({ from, to }: Move): boolean =>
      [from, detourTo(to)].includes(move.from) && [to, detourTo(to)].includes(move.to);
    if (!plan || !this.isProposed || !plan.moves.some(isStep)) return false;
    const edits = sureEditsOf(plan);
    return edits.length === 0 || !isDeepStrictEqual(edits, sureEditsOf(again(plan)));
  }

  /** Makes the links lead to where the files are now. Gives the links that it changed. */
  followLinks(): string[] {
    const { plan } = this;
    const [move] = plan?.moves ?? [];
    if (!plan?.relinks.length || !move) return [];
    const wasMade = this.isLinkedAnew ? !isMade({ from: move.to, to: move.from }) : isMade(move);
    if (wasMade === this.isLinkedAnew) return [];
    this.isLinkedAnew = wasMade;
    for (const { before, after } of plan.relinks)
      relink(wasMade ? { before, after } : { before: after, after: before });
    return plan.relinks.flatMap(({ before, after }) => [before.file, after.file]);
  }

  /** The edited files by their new paths, once, when the move has been made. */
  takeUnsaved(): string[] {
    const { plan } = this;
    if (!plan || this.isSaved || !plan.moves.every(isMade)) return [];
    [this.isSaved, this.isProposed] = [true, false];
    return plan.files.map(({ file }) => plan.after(file));
  }
}

/** Where a file stays for a moment while only the case of its name changes. */
export function detourTo(file: string): string {
  return `${file}.renaming`;
}

/** By the folders' lists, since a disk that ignores case finds a file under both spellings. */
function isMade({ from, to }: Move): boolean {
  const isListed = (file: string): boolean =>
    new Files().list(path.dirname(file))?.entries.has(path.basename(file)) ?? false;
  return isListed(to) && !isListed(from);
}

function sureEditsOf(plan: Plan | undefined): unknown[] {
  return plan?.files.flatMap(({ followers }) => followers.filter(isSureEdit)) ?? [];
}
