import fs from 'node:fs';
import path from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import ignore from 'ignore';
import { isWithin, realPathOf, relativePath, statOf } from './paths.js';
import { causeOf, UserError } from './user-error.js';
import { walk } from './walk.js';

export interface PackingList {
  /** Where each file is on disk, by its path in the skill. */
  readonly files: ReadonlyMap<string, string>;
  /** What the author may have expected to be there, each with the reason. */
  readonly leftOut: readonly string[];
}

const JUNK = [
  ['.DS_Store', '._*', '__MACOSX', 'Thumbs.db', 'desktop.ini'],
  ['*~', '*.swp', '*.swo', '*.orig', '*.rej', '.idea', '.vscode'],
  ['__pycache__', '*.pyc', '.venv', '.pytest_cache', '.mypy_cache', '.ruff_cache'],
  ['.gitignore', '.gitattributes', '.gitmodules', '.gitkeep', '/.github', '.skillgauge*', '/evals/'],
].flat();
const CREDENTIALS = ['.env', '.env.*', '!.env.example', '!.env.sample', '!.env.template'];
const UNIX = 3;

/** The skill's files without junk, what git ignores, `outputs`, and links that lead out of its folder. */
export function packingList(skillFile: string, outputs: readonly string[]): PackingList {
  const root = path.dirname(skillFile);
  const realRoot = realPathOf(root) ?? root;
  const [junk, credentials] = [JUNK, CREDENTIALS].map((patterns) => ignore({ allowRelativePaths: true }).add(patterns));
  const files = new Map([['SKILL.md', skillFile]]);
  const leftOut: string[] = [];
  for (const { folder, entries } of walk(root))
    for (const entry of entries) {
      const file = path.join(folder, entry.name);
      const name = relativePath(root, file);
      if (entry.isDirectory() || file === skillFile || outputs.includes(file) || junk?.ignores(name)) continue;
      if (credentials?.ignores(name)) leftOut.push(`${name}: it may hold credentials`);
      else if (!isWithin(realRoot, realPathOf(file) ?? realRoot))
        leftOut.push(`${name}: it is a link that leads out of the skill`);
      else if (!statOf(file)?.isFile()) leftOut.push(`${name}: it is not a regular file`);
      else files.set(name, file);
    }
  return { files, leftOut };
}

/** The same files give the same bytes, whatever their dates, their owner or the time zone. */
export function zipOf(folder: string, files: PackingList['files']): Uint8Array {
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
