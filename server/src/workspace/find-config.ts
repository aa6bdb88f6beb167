import path from 'node:path';
import { CONFIG_FILE_NAME } from '../../../shared/src/config/resolve.js';
import { oncePerLook } from './look.js';
import { statOf } from './paths.js';

/** The config in a folder, or the nearest one above it. */
export const findConfig = oncePerLook((folder, look): string | undefined => {
  const [file, parent] = [path.join(folder, CONFIG_FILE_NAME), path.dirname(folder)];
  if (statOf(file)) return file;
  return parent === folder ? undefined : findConfig(parent, look);
});
