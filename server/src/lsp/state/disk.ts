// The questions that the server asks of the disk about one place.
import path from 'node:path';
import { Files } from '../../files/files.js';
import { skillFileIn } from '../../project/find-skills.js';
import type { OpenFiles } from './open-files.js';

/** The skills in the folders beside this one's. */
export function siblingsOf(skillFile: string): string[] {
  const [files, parent] = [new Files(), path.dirname(path.dirname(skillFile))];
  return [...(files.list(parent)?.entries ?? [])]
    .flatMap(([name, kind]) => (kind === 'folder' && skillFileIn(files, path.join(parent, name))) || [])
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
  return (
    (open !== undefined && open.path !== except) ||
    [...(new Files().list(folder)?.entries.keys() ?? [])].some(isInTheWay)
  );
}
