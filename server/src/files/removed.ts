// The files that git knows of, and that are no longer there.
import path from 'node:path';
import { LIMITS } from '../../../shared/src/limits.js';
import { groupBy } from '../../../shared/src/text/groups.js';
import { gitNow } from '../workspace/git/run.js';
import { foldersUpFrom, isWithin } from '../workspace/paths.js';
import { repositoryOf, type Files } from './files.js';
import { whileIndexStands } from './git-index.js';

export interface Removed {
  /** From the folder that was asked about, with forward slashes, in order. */
  readonly paths: readonly string[];
  /** Whether the answer would change if this file or folder came or went. */
  readonly restsOn: (real: string) => boolean;
}

interface Known {
  /** The files, by their folder. */
  readonly byFolder: ReadonlyMap<string, readonly string[]>;
  /** They, and the folders above them. */
  readonly all: ReadonlySet<string>;
}

const NOTHING: Removed = { paths: [], restsOn: () => false };
/** A sparse checkout leaves these off the disk on purpose. */
const LEFT_OUT = 'S ';

/** Below a real folder: what the last commit or the index has, or a recent commit has deleted. */
export function removedBelow(files: Files, folder: string): Removed {
  const removed = files.archiveOf(folder) ? NOTHING : files.shared(lookBelow, folder);
  files.dependencies.removed.set(folder, removed);
  return removed;
}

function lookBelow(files: Files, folder: string): Removed {
  const repository = repositoryOf(files, folder);
  if (repository === undefined) return NOTHING;
  const { byFolder, all } = knownIn(files, repository);
  const below = all.has(folder) ? [...byFolder].filter(([each]) => isWithin(folder, each)) : [];
  const gone = below.slice(0, LIMITS.foldersWithHistory).flatMap(([each, known]) => {
    const listing = files.list(each);
    return listing?.unreadable ? [] : known.filter((file) => !listing?.entries.has(path.basename(file)));
  });
  const paths = gone.map((file) => path.relative(folder, file).replaceAll(path.sep, '/')).sort();
  return { paths: paths.slice(0, LIMITS.removedFiles), restsOn: (real) => isWithin(folder, real) && all.has(real) };
}

const knownIn = whileIndexStands<Known>(
  (repository) => {
    const listed = (...args: string[]): string[] => gitNow(repository, args)?.toString().split('\0') ?? [];
    const held = listed('ls-files', '-z', '-t', '--with-tree=HEAD');
    const recent = ['--first-parent', '-m', '--ignore-missing', 'HEAD', `^HEAD~${LIMITS.commitsLookedBack}`];
    const deleted = listed('log', '-z', '--format=', '--name-only', '--no-renames', '--diff-filter=D', ...recent, '--');
    const names = new Set([...held.map((line) => line.slice(LEFT_OUT.length)), ...deleted]);
    for (const line of held) if (line.startsWith(LEFT_OUT)) names.delete(line.slice(LEFT_OUT.length));
    const known = [...names].filter(Boolean).map((name) => path.join(repository, name));
    const byFolder = groupBy(known, (file) => path.dirname(file));
    return { byFolder, all: new Set([...known, ...[...byFolder.keys()].flatMap((each) => [...foldersUpFrom(each)])]) };
  },
  { byFolder: new Map(), all: new Set() },
);
