// The questions that the server asks of the disk about one place.
import path from 'node:path';
import { foldersUpFrom, isSkillFileName, statOf } from '../../workspace/paths.js';
import { entriesOf } from '../../workspace/walk.js';
import type { OpenFiles } from './open-files.js';

/** Deeper than real bundles go, so that a stray SKILL.md in a home folder does not claim every file below it. */
const DEEPEST_FILE = 8;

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
  const entry = entriesOf(folder)?.find((each) => isSkillFileName(each.name) && !each.isDirectory());
  return entry && path.join(folder, entry.name);
}

/** The skills in the folders beside this one's. */
export function siblingsOf(skillFile: string): string[] {
  const parent = path.dirname(path.dirname(skillFile));
  return (entriesOf(parent) ?? [])
    .flatMap((entry) => (entry.isDirectory() && skillFileIn(path.join(parent, entry.name))) || [])
    .filter((sibling) => sibling !== skillFile);
}

/**
 * Whether writing here could cost someone a file: an unsaved buffer counts, and so does a name in another letter case,
 * which is the same name on most disks. `except` is the file that is being moved.
 */
export function isTaken(file: string, openFiles: OpenFiles, except?: string): boolean {
  const folder = path.dirname(file);
  const wanted = path.basename(file).toLowerCase();
  const isInTheWay = (name: string): boolean => name.toLowerCase() === wanted && path.join(folder, name) !== except;
  const open = openFiles.withPath(file);
  return (open !== undefined && open.path !== except) || (entriesOf(folder) ?? []).some(({ name }) => isInTheWay(name));
}
