// What git ignores: what its patterns match, unless it is tracked.
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { gitNow } from '../workspace/git/run.js';
import { foldersUpFrom, pathBelow } from '../workspace/paths.js';
import { repositoryOf, type Files } from './files.js';
import { gitFolderOf, whileIndexStands } from './git-index.js';

/** The ignore files that hold in a folder, the weakest first. */
export type IgnoreFiles = readonly { readonly folder: string; readonly patterns: Ignore }[];

/** Those of a folder where a search starts. `folder` is a real path. */
export function ignoreFilesAt(files: Files, folder: string): IgnoreFiles {
  return files.shared(fromRepository, folder);
}

/** Those of a folder, given its parent's. */
export function ignoreFilesIn(files: Files, folder: string, above: IgnoreFiles): IgnoreFiles {
  // All that an archive holds is shipped, and its maker does not choose what is checked.
  if (files.archiveOf(folder)) return [];
  const names = files.listAt(folder)?.entries ?? new Map<string, unknown>();
  const own = names.has('.gitignore') ? [files.shared(ownIgnoreFile, folder)] : [];
  if (names.has('.git')) return [files.shared(excludeFile, folder), ...own];
  // One that matches this folder would match all that it holds. That is right only if it was entered for a tracked file.
  const isKept = matches(above, folder, true) && isTracked(files, folder);
  return [...above.filter((file) => isKept || !matches([file], folder, true)), ...own];
}

export function isIgnored(files: Files, ignoreFiles: IgnoreFiles, file: string, isFolder: boolean): boolean {
  return matches(ignoreFiles, file, isFolder) && !isTracked(files, file);
}

/** A change to one of these can change what is ignored anywhere below the folder that this gives. */
export function reachOfIgnoreFile(file: string): string | undefined {
  return /^(.*)[\\/](?:\.gitignore|\.git[\\/]info[\\/]exclude)$/.exec(file)?.[1];
}

function fromRepository(files: Files, folder: string): IgnoreFiles {
  const isTop = (repositoryOf(files, folder) ?? folder) === folder;
  return ignoreFilesIn(files, folder, isTop ? [] : ignoreFilesAt(files, path.dirname(folder)));
}

/** The strongest file that speaks of a path decides. */
function matches(ignoreFiles: IgnoreFiles, file: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of ignoreFiles.toReversed()) {
    const relative = pathBelow(folder, file);
    const { ignored, unignored } = patterns.test(isFolder ? `${relative}/` : relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}

function ownIgnoreFile(files: Files, folder: string): IgnoreFiles[number] {
  return { folder, patterns: patternsIn(files, path.join(folder, '.gitignore')) };
}

function excludeFile(files: Files, repository: string): IgnoreFiles[number] {
  const own = gitFolderOf(files, repository);
  const common = path.resolve(own, files.read(path.join(own, 'commondir')).text.trim());
  return { folder: repository, patterns: patternsIn(files, path.join(common, 'info', 'exclude')) };
}

function patternsIn(files: Files, file: string): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(files.read(file).text);
}

/** For a folder: whether it holds a tracked file. */
function isTracked(files: Files, file: string): boolean {
  const repository = repositoryOf(files, path.dirname(file));
  return repository !== undefined && trackedIn(files, repository).has(file);
}

const trackedIn = whileIndexStands<ReadonlySet<string>>((repository) => {
  const paths = new Set<string>();
  for (const name of gitNow(repository, ['ls-files', '-z'])?.toString().split('\0') ?? [])
    for (const each of foldersUpFrom(path.join(repository, name))) {
      if (paths.has(each)) break;
      paths.add(each);
    }
  return paths;
}, new Set());
