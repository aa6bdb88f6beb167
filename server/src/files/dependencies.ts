import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { foldersUpFrom } from '../workspace/paths.js';
import type { Removed } from './removed.js';
import type { Listing, Stat, Store } from './store.js';

/** What happened at a path that has no link on the way to it. */
export interface FileChange {
  readonly file: string;
  /** Something is there now. */
  readonly exists: boolean;
}

/** All that a result was made from, by real path. Whatever keeps a result asks this whether it still holds. */
export class Dependencies {
  /** Each file that was read, each folder and link on the way to one, and each path where nothing was found. */
  readonly stats = new Map<string, Stat | undefined>();
  readonly listings = new Map<string, Listing | undefined>();
  /** The texts of the files outside a skill that its rules have read. */
  readonly consulted = new Map<string, string>();
  /** The folders whose removed files a rule has asked for. */
  readonly removed = new Map<string, Removed>();

  /** A file that was only seen in a listing matters when it comes or goes, and not when it is written to. */
  isAffectedBy(change: FileChange): boolean {
    const { file, exists } = change;
    if (this.stats.has(file)) return true;
    for (const removed of this.removed.values()) if (removed.isAffectedBy(change)) return true;
    const isListed = (entry: string): boolean | undefined =>
      this.listings.get(path.dirname(entry))?.entries.has(path.basename(entry));
    if (!exists) return isListed(file) === true;
    // A new folder may be told of only by what it holds.
    return [...foldersUpFrom(file)].some(
      (entry) =>
        entry !== path.dirname(entry) &&
        (isListed(entry) === false || (this.stats.has(entry) && !this.stats.get(entry))),
    );
  }

  /** Whether each folder has the same names in a store, and each link the same target. What files hold is left aside. */
  hasSameNamesIn(store: Store): boolean {
    const shapeOf = (stat: Stat | undefined): unknown => stat?.target ?? stat?.kind;
    return (
      [...this.listings].every(([folder, listing]) => isDeepStrictEqual(listing, store.listAt(folder))) &&
      [...this.stats].every(([file, stat]) => shapeOf(stat) === shapeOf(store.statAt(file)))
    );
  }

  /** A copy that knows nothing of a path, of what it holds, or of the folders above it. */
  without(changed: string): Dependencies {
    const [above, kept] = [new Set(foldersUpFrom(changed)), new Dependencies()];
    const holds = (file: string): boolean => !above.has(file) && !file.startsWith(changed + path.sep);
    for (const [file, stat] of this.stats) if (holds(file)) kept.stats.set(file, stat);
    for (const [folder, listing] of this.listings) if (holds(folder)) kept.listings.set(folder, listing);
    for (const [file, text] of this.consulted) if (holds(file)) kept.consulted.set(file, text);
    return kept;
  }
}
