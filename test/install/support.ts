import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { commitAll, git, PROJECT } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';

// npm hands its own settings to scripts, and they would tie these runs to the checkout.
export const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)));
export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the working tree, so that a test sees changes that are not yet committed. */
export function snapshot() {
  const repository = tempFolder();
  const tracked = run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of tracked.filter((name) => name && fs.existsSync(path.join(PROJECT, name))))
    fs.cpSync(path.join(PROJECT, file), path.join(repository, file));
  git(repository, 'init');
  return commitAll(repository);
}
