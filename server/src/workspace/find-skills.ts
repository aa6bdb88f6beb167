import type { Dirent } from 'node:fs';
import path from 'node:path';
import { isSkillFileName } from '../../../shared/src/skill/source.js';
import { foldersUpFrom, realPathOf, statOf } from './paths.js';
import { entriesOf, walk, type Listing } from './walk.js';

/** Deeper than real bundles go, so that a stray SKILL.md in a home folder does not claim every file below it. */
const DEEPEST_FILE = 8;

/** The SKILL.md files at or below a folder, in any letter case. A link to a skill that was also found counts once. */
export function findSkills(root: string): string[] {
  return withoutLinkedCopies([...walk(root)].flatMap(skillsIn));
}

/** A folder's own skill, and those of the folders that it links to. */
export function skillsIn({ folder, entries }: Listing): string[] {
  const linked = entries.filter((entry) => entry.isSymbolicLink()).map((entry) => path.join(folder, entry.name));
  return [
    { folder, entries },
    ...linked.map((target) => ({ folder: target, entries: entriesOf(target) ?? [] })),
  ].flatMap((listing) => listing.entries.filter(isSkillFile).map((entry) => path.join(listing.folder, entry.name)));
}

/** The SKILL.md that a file is, or in whose folder it lies. */
export function skillFileFor(file: string): string | undefined {
  if (isSkillFileName(path.basename(file))) return file;
  for (const folder of [...foldersUpFrom(path.dirname(file))].slice(0, DEEPEST_FILE)) {
    const skillFile = skillFileIn(folder);
    if (skillFile || path.basename(folder) === 'node_modules' || statOf(path.join(folder, '.git'))) return skillFile;
  }
  return undefined;
}

export function skillFileIn(folder: string): string | undefined {
  const entry = entriesOf(folder)?.find(isSkillFile);
  return entry && path.join(folder, entry.name);
}

function isSkillFile(entry: Dirent): boolean {
  return isSkillFileName(entry.name) && !entry.isDirectory();
}

/** Sorted, and of paths that lead to one file only the file's own, or else the first. */
function withoutLinkedCopies(files: readonly string[]): string[] {
  const byRealPath = new Map<string, string>();
  for (const file of files) {
    const real = realPathOf(file) ?? file;
    if (real === file || !byRealPath.has(real)) byRealPath.set(real, file);
  }
  return [...byRealPath.values()].sort();
}
