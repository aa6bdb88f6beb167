import path from 'node:path';
import ignore from 'ignore';
import type { Files } from '../files/files.js';
import { walk } from '../files/walk.js';
import { isWithin, relativePath } from '../workspace/paths.js';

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

/** The skill's files without junk, what git ignores, `outputs`, and links that lead out of its folder. */
export function packingList(disk: Files, skillFile: string, outputs: readonly string[]): PackingList {
  const root = path.dirname(skillFile);
  const realRoot = disk.realPathOf(root) ?? root;
  const [junk, credentials] = [JUNK, CREDENTIALS].map((patterns) => ignore({ allowRelativePaths: true }).add(patterns));
  const files = new Map([['SKILL.md', skillFile]]);
  const leftOut: string[] = [];
  for (const { entries } of walk(disk, root))
    for (const { file, kind } of entries) {
      const name = relativePath(root, file);
      if (kind === 'folder' || file === skillFile || outputs.includes(file) || junk?.ignores(name)) continue;
      if (credentials?.ignores(name)) leftOut.push(`${name}: it may hold credentials`);
      else if (!isWithin(realRoot, disk.realPathOf(file) ?? realRoot))
        leftOut.push(`${name}: it is a link that leads out of the skill`);
      else if (disk.stat(file)?.kind !== 'file') leftOut.push(`${name}: it is not a regular file`);
      else files.set(name, file);
    }
  return { files, leftOut };
}
