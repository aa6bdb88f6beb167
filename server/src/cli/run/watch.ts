import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CONFIG_FILE_NAME } from '../../../../shared/src/config/resolve.js';
import { foldersUpFrom, statOf } from '../../workspace/paths.js';
import { walk } from '../../workspace/walk.js';
import type { RunOptions } from '../options.js';
import { note, reportFailure } from '../terminal.js';

// An editor saves a file in several steps.
const SETTLE_MS = 80;
const CLEAR_SCREEN = '\x1B[2J\x1B[H';
const OWN_DRAFT = /^\.skillgauge-.*\.tmp$/;

/** Runs now, and again after each change below `roots` or to a config or baseline. Never returns. */
export async function watch(roots: readonly string[], options: RunOptions, run: () => Promise<void>): Promise<never> {
  const above = roots.flatMap((root) => [...foldersUpFrom(root)]);
  const named = [options.config, options.baseline].flatMap((file) => (file ? path.resolve(file) : []));
  const inputs = new Set([...above, ...above.map((folder) => path.join(folder, CONFIG_FILE_NAME)), ...named]);
  const out = options.out && path.resolve(options.out);
  for (;;) {
    // Folder by folder, because a recursive watcher would also enter node_modules and what git ignores.
    const below = new Set(roots.flatMap((root) => Array.from(walk(root), ({ folder }) => folder)));
    const matters = (file: string): boolean =>
      inputs.has(file) ||
      (below.has(path.dirname(file)) && file !== out && !OWN_DRAFT.test(path.basename(file)) && !isOutput(file));
    const stop = new AbortController();
    const changed = firstChange(
      new Set([...below, ...above, ...named.map((file) => path.dirname(file))]),
      matters,
      stop.signal,
    );
    if (process.stdout.isTTY && !options.out) process.stdout.write(CLEAR_SCREEN);
    await run().catch(reportFailure);
    if (!options.quiet) note('Watching for changes. Press Ctrl+C to stop.');
    await changed;
    stop.abort();
    await setTimeout(SETTLE_MS);
  }
}

function firstChange(
  folders: ReadonlySet<string>,
  matters: (file: string) => boolean,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const watchers: fs.FSWatcher[] = [];
    signal.addEventListener('abort', () => watchers.forEach((watcher) => watcher.close()));
    for (const folder of folders) {
      try {
        const onEvent = (_event: string, name: string | null): void =>
          name === null || matters(path.join(folder, name)) ? resolve() : undefined;
        watchers.push(fs.watch(folder, onEvent).on('error', () => resolve()));
      } catch (error) {
        // A folder that is gone or closed to us holds nothing to check, but running out of watchers hides changes.
        if ((error as NodeJS.ErrnoException).code === 'ENOSPC')
          return note('The system allows no more watchers, so some changes will be missed.');
      }
    }
  });
}

/** Output that the shell redirects into a watched folder would otherwise start run after run. */
function isOutput(file: string): boolean {
  const stats = statOf(file);
  return [process.stdout, process.stderr]
    .map(({ fd }) => fs.fstatSync(fd))
    .some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
}
