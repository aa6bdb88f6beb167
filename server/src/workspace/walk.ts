import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { oncePerLook, type Look } from './look.js';
import { relativePath, repositoryOf } from './paths.js';
import { readText } from './read-text.js';

export interface Listing {
  readonly folder: string;
  /** Sorted by name, without what git ignores. */
  readonly entries: readonly fs.Dirent[];
}

interface IgnoreFile {
  readonly folder: string;
  readonly patterns: Ignore;
}

export const SKIPPED: ReadonlySet<string> = new Set(['.git', 'node_modules']);

/** Each folder at or below `root`, parents first. It obeys .gitignore files and follows no link. */
export function* walk(root: string, look?: Look): Generator<Listing> {
  const pending = [{ folder: root, ignoreFiles: ignoreFilesAbove(root, look) }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { folder } = next;
    const all = entriesOf(folder) ?? [];
    // This folder was asked for, or taken back by a deeper file. One that ignores it would ignore all that it holds.
    const ignoreFiles = next.ignoreFiles.filter((file) => !isIgnored([file], folder, true));
    if (all.some(({ name }) => name === '.gitignore')) ignoreFiles.push(ignoreFileIn(folder));
    const entries = all.filter(
      (entry) =>
        !SKIPPED.has(entry.name) && !isIgnored(ignoreFiles, path.join(folder, entry.name), entry.isDirectory()),
    );
    yield { folder, entries };
    for (const entry of entries.toReversed())
      if (entry.isDirectory()) pending.push({ folder: path.join(folder, entry.name), ignoreFiles });
  }
}

/** Nothing for a folder that is gone or cannot be read. */
export function entriesOf(folder: string): fs.Dirent[] | undefined {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return undefined;
  }
}

/** Within its repository, the highest first. */
const ignoreFilesAbove = oncePerLook((folder, look): readonly IgnoreFile[] => {
  if ((repositoryOf(folder, look) ?? folder) === folder) return [];
  return [...ignoreFilesAbove(path.dirname(folder), look), ...ignoreFilesIn(path.dirname(folder), look)];
});

const ignoreFilesIn = oncePerLook((folder): readonly IgnoreFile[] =>
  fs.existsSync(path.join(folder, '.gitignore')) ? [ignoreFileIn(folder)] : [],
);

function ignoreFileIn(folder: string): IgnoreFile {
  const { text } = readText(path.join(folder, '.gitignore'));
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) };
}

/** The deepest file that speaks of a path decides. */
function isIgnored(ignoreFiles: readonly IgnoreFile[], file: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of ignoreFiles.toReversed()) {
    const { ignored, unignored } = patterns.test(relativePath(folder, file) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
