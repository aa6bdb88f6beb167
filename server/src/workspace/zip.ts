import fs from 'node:fs';
import { zipSync, type Zippable } from 'fflate';
import { relativePath, statOf } from './paths.js';
import { causeOf, UserError } from './user-error.js';

const UNIX = 3;

/** The same files give the same bytes, whatever their dates, their owner or the time zone. */
export function zipOf(folder: string, files: ReadonlyMap<string, string>): Uint8Array {
  // A zip records local time, so the date is made in local time too.
  const mtime = new Date(1980, 0, 2);
  const entries: Zippable = {};
  for (const [name, file] of files) {
    const mode = (statOf(file)?.mode ?? 0) & 0o100 ? 0o100755 : 0o100644;
    entries[`${folder}/${name.normalize()}`] = [readBytes(file), { mtime, os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries);
}

function readBytes(file: string): Uint8Array {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw new UserError(`Cannot read ${relativePath('.', file)}: ${causeOf(error)}.`);
  }
}
