// The places in a text that name what was removed.
import { matchesOf } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { removedFileAt, type RemovedFile } from './files.js';
import { removedPartAt, type RemovedPart } from './parts.js';
import type { Home } from './removals.js';

export type Removed = RemovedFile | RemovedPart;

/** `isUsed`: something is to read, run or start it. Otherwise it may be only spoken of. */
export type Leftover = Removed & { readonly isUsed: boolean };

export function removedIn(text: string, home: Home): Removed[] {
  const { cue, files, parts } = home.removals;
  return [...matchesOf(text, cue)].flatMap((match) => {
    const [paths, kind] = [files.get(match[0]), parts.get(match[0])];
    if (paths) return removedFileAt(text, matchSpan(match), paths, home) ?? [];
    return (kind && removedPartAt(text, match.index, kind, home)) ?? [];
  });
}

/** The last commit still has it. A name that has outlived a commit may be kept on purpose, or mean something else by now. */
export function isFresh(removed: Removed, home: Home): boolean {
  return home.removals.fresh.has('path' in removed ? removed.path : removed.name);
}
