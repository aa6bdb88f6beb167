import path from 'node:path';
import { BUILT_IN_HOSTS } from '../../../shared/src/hosts/catalogue.js';
import { locationOf } from '../../../shared/src/hosts/location.js';
import { SKILL_FILE } from '../../../shared/src/measures/references/types.js';
import { PAGE_KEYS } from '../../../shared/src/plugins/parts.js';
import { isSkillFileName } from '../../../shared/src/skill/source.js';
import type { Files } from '../files/files.js';
import { walk, type Visit } from '../files/walk.js';
import { foldersUpFrom, relativePath, withForwardSlashes } from '../workspace/paths.js';
import { readPackage } from './packages.js';

/** Deeper than real bundles go, so that a stray SKILL.md in a home folder does not claim every file below it. */
const DEEPEST_FILE = 8;
const PAGE_FOLDERS: readonly string[] = Object.values(PAGE_KEYS);

/** The SKILL.md files at or below a folder, in any letter case. A link to a skill that was also found counts once. */
export function findSkills(files: Files, root: string): string[] {
  const found = [...walk(files, root)].flatMap((visit) => skillsIn(files, visit));
  return withoutLinkedCopies(found.map((file) => ({ path: file, realPath: files.realPathOf(file) }))).map(
    (skill) => skill.path,
  );
}

/** A folder's own skill, and those of the folders that it links to. One that cannot be read may hold a skill. */
export function skillsIn(files: Files, { folder, entries, unreadable }: Visit): string[] {
  if (unreadable) return skillFileFor(files, folder) ? [] : [path.join(folder, SKILL_FILE)];
  return entries.flatMap(({ name, file, kind }) => {
    if (kind !== 'folder' && isSkillFileName(name)) return isSkillFile(files, file) ? file : [];
    return (kind === 'link' && skillFileIn(files, file)) || [];
  });
}

/** The SKILL.md that a file is, or in whose folder it lies. */
export function skillFileFor(files: Files, file: string): string | undefined {
  return isSkillFile(files, file) ? file : skillFileAbove(files, path.dirname(file));
}

export function skillFileIn(files: Files, folder: string): string | undefined {
  for (const [name, kind] of files.list(folder)?.entries ?? [])
    if (kind !== 'folder' && isSkillFileName(name) && isSkillFile(files, path.join(folder, name)))
      return path.join(folder, name);
  return undefined;
}

/** A `skill.md` among commands or agents is one of them, and one that the skill above it mentions is a page of that skill. */
export function isSkillFile(files: Files, file: string): boolean {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  if (name === SKILL_FILE || !isSkillFileName(name)) return name === SKILL_FILE;
  if (PAGE_FOLDERS.includes(path.basename(folder)) && loadsPages(files, path.dirname(folder))) return false;
  const isTop = folder === path.dirname(folder) || folder === files.archiveOf(folder);
  const above = isTop ? undefined : skillFileAbove(files, path.dirname(folder));
  return !above || !files.read(above).text.includes(relativePath(path.dirname(above), file));
}

/** A host's own folder, or a plugin's root. */
function loadsPages(files: Files, folder: string): boolean {
  const location = locationOf(`${withForwardSlashes(folder)}/skills/${SKILL_FILE}`, BUILT_IN_HOSTS);
  return location?.below.length === 0 || readPackage(files, folder, folder).plugins.length > 0;
}

/** Sorted, and of paths that lead to one file only the file's own, or else the first. */
export function withoutLinkedCopies<Skill extends { readonly path: string; readonly realPath?: string }>(
  skills: readonly Skill[],
): Skill[] {
  const byPath = (a: Skill, b: Skill): number => (a.path < b.path ? -1 : 1);
  const byRealPath = new Map<string, Skill>();
  for (const skill of skills.toSorted(byPath)) {
    const real = skill.realPath ?? skill.path;
    if (real === skill.path || !byRealPath.has(real)) byRealPath.set(real, skill);
  }
  return [...byRealPath.values()].sort(byPath);
}

function skillFileAbove(files: Files, start: string): string | undefined {
  for (const folder of [...foldersUpFrom(start)].slice(0, DEEPEST_FILE)) {
    if (files.archiveOf(folder) !== files.archiveOf(start)) return undefined;
    const skillFile = skillFileIn(files, folder);
    if (skillFile || path.basename(folder) === 'node_modules' || files.list(folder)?.entries.has('.git'))
      return skillFile;
  }
  return undefined;
}
