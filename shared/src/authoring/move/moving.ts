// Every path here is absolute, with forward slashes.
import { posix } from 'node:path';
import { pathFrom } from '../../measures/references/paths.js';
import type { Document } from '../../skill/document.js';
import type { Span } from '../../text/span.js';

/** A file or folder that gets another path. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** A text that may name what moves. */
export interface Holder {
  readonly path: string;
  readonly document: Document;
  /** The highest folder that a path in it may start from. */
  readonly top: string;
}

/** A place that leads to a file, and what must stand there after the move. */
export interface Follower extends Span {
  /** Absent where it is right as it stands, or where nothing can make it right. */
  readonly text?: string | undefined;
  /** Why nothing can, as the end of a sentence. */
  readonly problem?: string | undefined;
  /** False where it may mean some other file. */
  readonly isSure: boolean;
}

export type Outcome = Pick<Follower, 'text' | 'problem'>;

/** The disk before some moves, and after them. */
export class Moving {
  constructor(
    readonly moves: readonly Move[],
    readonly kindOf: (path: string) => 'file' | 'folder' | undefined,
  ) {}

  after(path: string): string {
    const move = this.moves.find(({ from }) => isAtOrBelow(from, path));
    return move ? move.to + path.slice(move.from.length) : path;
  }

  willExist(path: string): boolean {
    const arrival = this.moves.find(({ to }) => isAtOrBelow(to, path));
    if (arrival) return this.kindOf(arrival.from + path.slice(arrival.to.length)) !== undefined;
    return this.after(path) === path && this.kindOf(path) !== undefined;
  }

  /** The nearest folder, from the holder's own upwards, from which a path leads to something. */
  baseOf(written: string, { path, top }: Holder): string | undefined {
    return foldersUpTo(posix.dirname(path), top).find((folder) => this.kindOf(joined(folder, written)));
  }

  /** Where a folder that a holder's path starts from will be. The holder's own folder goes wherever the holder does. */
  baseAfter(base: string, { path }: Holder): string {
    return base === posix.dirname(path) ? posix.dirname(this.after(path)) : this.after(base);
  }
}

export function isAtOrBelow(folder: string, path: string): boolean {
  return `${path}/`.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

export function foldersUpTo(folder: string, top: string): string[] {
  const parent = posix.dirname(folder);
  return parent !== folder && isAtOrBelow(top, parent) ? [folder, ...foldersUpTo(parent, top)] : [folder];
}

export function joined(folder: string, written: string): string {
  return posix.join(folder, written).replace(/(?<=.)\/$/, '');
}

/** A path to `target` from `base`, in the manner of the one written. Nothing where that one still leads there. */
export function respelt(written: string, base: string, target: string): string | undefined {
  if (joined(base, written) === target) return undefined;
  const path = pathFrom(base, target);
  return `${written.startsWith('./') && !path.startsWith('../') ? './' : ''}${path}${written.endsWith('/') ? '/' : ''}`;
}
