// The files that git knows of, and that are no longer there.
import path from 'node:path';
import { LIMITS } from '../../../shared/src/limits.js';
import type { Removal } from '../../../shared/src/skill/source.js';
import { groupBy } from '../../../shared/src/text/groups.js';
import { gitNow } from '../workspace/git/run.js';
import { foldersUpFrom, isWithin, pathBelow } from '../workspace/paths.js';
import type { FileChange } from './dependencies.js';
import { repositoryOf, type Files } from './files.js';
import { whileIndexStands } from './git-index.js';

export interface Removed {
  /** Those that the last commit has come first. */
  readonly removals: readonly Removal[];
  /** A file matters when it goes or comes back. While a removal awaits its commit, any change may bring news of that. */
  readonly isAffectedBy: (change: FileChange) => boolean;
}

interface Known {
  /** The files, by their folder. */
  readonly byFolder: ReadonlyMap<string, readonly string[]>;
  /** Those that only history has. */
  readonly past: ReadonlySet<string>;
  /** The folders above the files. */
  readonly folders: ReadonlySet<string>;
}

const NOTHING: Removed = { removals: [], isAffectedBy: () => false };
/** A sparse checkout leaves these off the disk on purpose. */
const LEFT_OUT = 'S ';

/** Below a real folder: what the last commit or the index has, or a recent commit has deleted. */
export function removedBelow(files: Files, folder: string): Removed {
  const removed = files.archiveOf(folder) ? NOTHING : files.shared(lookBelow, folder);
  files.dependencies.removed.set(folder, removed);
  return removed;
}

/** How a commit is told as a change. */
export function commitIn(repository: string): FileChange {
  return { file: path.join(repository, '.git'), exists: true };
}

function lookBelow(files: Files, folder: string): Removed {
  const repository = repositoryOf(files, folder);
  if (repository === undefined) return NOTHING;
  const { byFolder, past, folders } = knownIn(files, repository);
  const below = folders.has(folder) ? [...byFolder].filter(([each]) => isWithin(folder, each)) : [];
  const gone = below.slice(0, LIMITS.foldersWithHistory).flatMap(([each, known]) => {
    const listing = files.list(each);
    return listing?.unreadable ? [] : known.filter((file) => !listing?.entries.has(path.basename(file)));
  });
  const removals = gone
    .sort((a, b) => Number(past.has(a)) - Number(past.has(b)) || (a < b ? -1 : 1))
    .slice(0, LIMITS.removedFiles)
    .map((file) => ({ path: pathBelow(folder, file), isCommitted: past.has(file) }));
  const awaitsCommit = removals[0]?.isCommitted === false;
  const commit = commitIn(repository);
  const isAffectedBy = ({ file, exists }: FileChange): boolean => {
    if (file === commit.file) return removals.length > 0;
    if (!isWithin(folder, file)) return false;
    const isKnown = byFolder.get(path.dirname(file))?.includes(file) ?? false;
    return folders.has(file) || (isKnown && (awaitsCommit || !exists || gone.includes(file)));
  };
  return { removals, isAffectedBy };
}

const knownIn = whileIndexStands<Known>(askGit, { byFolder: new Map(), past: new Set(), folders: new Set() });

function askGit(repository: string): Known {
  const listed = (...args: string[]): string[] =>
    gitNow(repository, args)?.toString().split('\0').filter(Boolean) ?? [];
  const tagged = listed('ls-files', '-z', '-t', '--with-tree=HEAD');
  const fileOf = (line: string): string => path.join(repository, line.slice(LEFT_OUT.length));
  const held = new Set(tagged.map(fileOf));
  const recent = ['--first-parent', '-m', '--ignore-missing', 'HEAD', `^HEAD~${LIMITS.commitsLookedBack}`, '--'];
  const deleted = listed('log', '-z', '--format=', '--name-only', '--no-renames', '--diff-filter=D', ...recent);
  const past = new Set(deleted.map((name) => path.join(repository, name)).filter((file) => !held.has(file)));
  const known = new Set([...tagged.filter((line) => !line.startsWith(LEFT_OUT)).map(fileOf), ...past]);
  const byFolder = groupBy(known, (file) => path.dirname(file));
  const folders = [...byFolder.keys()].flatMap((each) => [...foldersUpFrom(each)]);
  return { byFolder, past, folders: new Set(folders) };
}
