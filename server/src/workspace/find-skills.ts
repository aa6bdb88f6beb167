import path from 'node:path';
import { isSkillFileName, realPathOf } from './paths.js';
import { entriesOf, walk, type Listing } from './walk.js';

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
  ].flatMap((listing) =>
    listing.entries
      .filter((entry) => isSkillFileName(entry.name) && !entry.isDirectory())
      .map((entry) => path.join(listing.folder, entry.name)),
  );
}

/** Sorted, and of paths that lead to one file only the file's own, or else the first. */
export function withoutLinkedCopies(files: readonly string[]): string[] {
  const byRealPath = new Map<string, string>();
  for (const file of files) {
    const real = realPathOf(file) ?? file;
    if (real === file || !byRealPath.has(real)) byRealPath.set(real, file);
  }
  return [...byRealPath.values()].sort();
}
