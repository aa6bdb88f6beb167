import path from 'node:path';
import { CONFIG_FILE_NAME } from '../../../shared/src/config/resolve.js';
import { foldersUpFrom, statOf } from './paths.js';

/** The config in a folder, or the nearest one above it. */
export function findConfig(folder: string): string | undefined {
  for (const above of foldersUpFrom(folder)) {
    const file = path.join(above, CONFIG_FILE_NAME);
    if (statOf(file)) return file;
  }
  return undefined;
}
