import type { Bundle } from '../../skill/source.js';
import { addTo, groupBy } from '../../text/groups.js';
import { memoize, remembered } from '../../text/memo.js';
import { folded, folderOf, nameOf, stemOf } from './paths.js';
import { SKILL_FILE } from './types.js';

/** A bundle's paths, arranged for look-up. */
export interface Contents {
  /** The files at any depth below each folder. */
  readonly folders: ReadonlyMap<string, readonly string[]>;
  /** The files directly in each folder. */
  readonly byFolder: ReadonlyMap<string, readonly string[]>;
  /** Files and folders, by their folded path. */
  readonly byPath: ReadonlyMap<string, readonly string[]>;
  /** Files and folders, by their folded name. */
  readonly byName: ReadonlyMap<string, readonly string[]>;
  /** Files and folders, by their name without its extension. */
  readonly byShortName: ReadonlyMap<string, readonly string[]>;
}

export const contentsOf = memoize((bundle: Bundle): Contents => {
  const files = [...bundle.files.keys()];
  const folders = new Map<string, string[]>();
  for (const file of files) {
    for (let folder = folderOf(file); folder; folder = folderOf(folder)) addTo(folders, folder, file);
  }
  const paths = [SKILL_FILE, ...files, ...folders.keys()];
  return {
    folders,
    byFolder: groupBy(files, folderOf),
    byPath: groupBy(paths, folded),
    byName: groupBy(paths, (path) => folded(nameOf(path))),
    byShortName: groupBy([...files, ...folders.keys()], stemOf),
  };
});

/** How a path that the bundle does not list is spelt on disk, if it is there in any letter case. */
export function spellingOnDisk(bundle: Bundle, path: string): string | undefined {
  const found: string[] = [];
  for (const part of path.split('/')) {
    const names = part === '..' ? [part] : namesIn(bundle, found.join('/') || '.')?.get(folded(part));
    const name = names?.includes(part) ? part : names?.[0];
    if (name === undefined) return undefined;
    found.push(name);
  }
  return found.join('/');
}

/** The path exists when it is read from one of the folders that hold the skill. */
export function isInFolderAbove(bundle: Bundle, path: string): boolean {
  const first = folded(path.split('/', 1)[0] ?? '');
  return foldersAbove(bundle).some(
    (up) => namesIn(bundle, up)?.has(first) && spellingOnDisk(bundle, `${up}/${path}`) !== undefined,
  );
}

// Without a repository to go by, a plugin's or project's root is seldom further up than this.
const USUAL_DEPTH = 4;
/** `..`, `../..` and so on, up to the repository's root. */
export const foldersAbove = memoize(({ pathInRepository }: Bundle): readonly string[] =>
  Array.from({ length: pathInRepository?.length ?? USUAL_DEPTH }, (_, i) => `${'../'.repeat(i)}..`),
);

// A folder of a thousand skills is listed once for all of them.
const BY_FOLDED_NAME = new WeakMap<readonly string[], ReadonlyMap<string, readonly string[]>>();
// Every path that the bundle lacks is looked for in the same few folders.
const listingsOf = memoize<Bundle, Map<string, readonly string[] | undefined>>(() => new Map());

export function listingOf(bundle: Bundle, folder: string): readonly string[] | undefined {
  return remembered(listingsOf(bundle), folder, bundle.listFolder);
}

/** By folded name. */
export function namesIn(bundle: Bundle, folder: string): ReadonlyMap<string, readonly string[]> | undefined {
  const names = listingOf(bundle, folder);
  if (names && !BY_FOLDED_NAME.has(names)) BY_FOLDED_NAME.set(names, groupBy(names, folded));
  return names && BY_FOLDED_NAME.get(names);
}
