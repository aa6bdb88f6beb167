import path from 'node:path';
import { isWithin } from '../workspace/paths.js';
import { repositoryOf, type Files } from './files.js';
import { ignoreFilesAt, ignoreFilesIn, isIgnored, type IgnoreFiles } from './ignored.js';
import type { Kind } from './store.js';

export interface Entry {
  readonly name: string;
  readonly file: string;
  readonly kind: Kind;
}

export interface Visit {
  readonly folder: string;
  /** Sorted by name, without what is ignored. */
  readonly entries: readonly Entry[];
  /** What git ignores, and the folders that are never searched. */
  readonly ignored: readonly Entry[];
  readonly unreadable: string | undefined;
}

const SKIPPED: ReadonlySet<string> = new Set(['.git', 'node_modules']);

/**
 * Each folder at or below `root`, parents first. It follows no link below the root and enters nothing ignored. With
 * `only`, it looks at nothing but that path, the way to it and what it holds.
 */
export function* walk(files: Files, root: string, only: string = root): Generator<Visit> {
  const realRoot = files.realPathOf(root);
  const pending: { folder: string; real: string; above?: IgnoreFiles }[] = realRoot
    ? [{ folder: root, real: realRoot }]
    : [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { folder, real, above } = next;
    const listing = files.listAt(real);
    const ignoreFiles = above ? ignoreFilesIn(files, real, above) : ignoreFilesAt(files, real);
    const [wanted] = only === root || isWithin(only, folder) ? [] : path.relative(folder, only).split(path.sep);
    const [entries, ignored]: [Entry[], Entry[]] = [[], []];
    for (const [name, kind] of listing?.entries ?? []) {
      if (wanted !== undefined && name !== wanted) continue;
      const isLeftOut = SKIPPED.has(name) || isIgnored(files, ignoreFiles, within(real, name), kind === 'folder');
      (isLeftOut ? ignored : entries).push({ name, kind, file: within(folder, name) });
    }
    yield { folder, entries, ignored, unreadable: listing?.unreadable };
    for (const { name, file, kind } of entries.toReversed())
      if (kind === 'folder') pending.push({ folder: file, real: within(real, name), above: ignoreFiles });
  }
}

/** Whether a search of its repository would pass a path over, were it there. */
export function isPassedOver(files: Files, file: string): boolean {
  const top = repositoryOf(files, path.dirname(file));
  if (top === undefined) return false;
  const visits = [...walk(files, top, file)];
  const real = files.realPathOf(path.dirname(file));
  const isNewAndIgnored =
    real !== undefined && isIgnored(files, ignoreFilesAt(files, real), within(real, path.basename(file)), false);
  return isNewAndIgnored || visits.some(({ ignored }) => ignored.length > 0);
}

/** `path.join` would normalise the whole path again for each of a hundred thousand names. */
function within(folder: string, name: string): string {
  return folder.endsWith(path.sep) ? folder + name : folder + path.sep + name;
}
