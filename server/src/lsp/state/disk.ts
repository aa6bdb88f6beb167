import path from 'node:path';
import { Files } from '../../files/files.js';

import type { OpenFiles } from './open-files.js';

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
