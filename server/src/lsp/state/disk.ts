// The questions that the server asks of the disk about one place.
import path from 'node:path';
import { skillFileIn } from '../../workspace/find-skills.js';
import { entriesOf } from '../../workspace/walk.js';
import type { OpenFiles } from './open-files.js';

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
