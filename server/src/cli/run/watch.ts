import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Files } from '../../files/files.js';

import { walk } from '../../files/walk.js';
import { libraryRootOf } from '../../project/library-root.js';
import type { Target } from '../../project/targets.js';
import { foldersUpFrom, isWithin, statOf } from '../../workspace/paths.js';
import type { RunOptions } from '../options.js';
import { note, reportFailure } from '../terminal.js';
import { outputsOf } from './show.js';

// An editor saves a file in several steps.
const SETTLE_MS = 80;
const CLEAR_SCREEN = '\x1B[2J\x1B[H';
const OWN_DRAFT = /^\.skillgauge-.*\.tmp$/;

/** Runs now, and again after each change to what that run read or could have found. Never returns. */
export async function watch(
  targets: readonly Target[],
  options: RunOptions,
  run: (files: Files) => Promise<void>,
): Promise<never> {
  const written = outputsOf(options).flatMap(({ out }) => (out === undefined ? [] : path.resolve(out)));
  for (;;) {
    const files = new Files();
    const starts = targets.flatMap(({ root, skills }) => [root, ...skills.map(({ file }) => path.dirname(file))]);
    // Folder by folder, because a recursive watcher would also enter node_modules and what git ignores.
    const searched = new Set<string>();
    for (const start of starts.flatMap((folder) => files.realPathOf(folder) ?? []))
      if (!searched.has(start)) for (const { folder } of walk(files, start)) searched.add(folder);
    if (options.baseline) files.stat(path.resolve(options.baseline));
    // Rules also list folders further up, such as a temporary one, in which something is always new.
    const near = [...new Set(starts.map((start) => libraryRootOf(files, files.realPathOf(start) ?? start)))];
    const isNear = (file: string): boolean => near.some((root) => isWithin(root, file));

    const watchers = new Map<string, fs.FSWatcher | undefined>();
    let onChange = (): void => undefined;
    const changed = new Promise<void>((resolve) => (onChange = resolve));
    const onEvent = (file: string): void => {
      const { dependencies } = files;
      const isAffecting = isNear(file)
        ? dependencies.isAffectedBy({ file, exists: statOf(file) !== undefined })
        : dependencies.stats.has(file);
      const isRead = isAffecting || searched.has(path.dirname(file));
      if (isRead && !written.includes(file) && !OWN_DRAFT.test(path.basename(file)) && !isOutput(file)) onChange();
    };
    const watchAll = (folders: Iterable<string>): void => {
      for (const folder of folders) if (!watchers.has(folder)) watchers.set(folder, watcherOn(folder, onEvent));
    };

    watchAll([...searched, ...starts.flatMap((start) => [...foldersUpFrom(start)])]);
    if (process.stdout.isTTY && !options.out) process.stdout.write(CLEAR_SCREEN);
    await run(files).catch(reportFailure);
    watchAll(Array.from(files.dependencies.stats.keys(), (file) => path.dirname(file)));
    watchAll([...files.dependencies.listings.keys()].filter(isNear));
    if (!options.quiet) note('Watching for changes. Press Ctrl+C to stop.');
    await changed;
    for (const watcher of watchers.values()) watcher?.close();
    await setTimeout(SETTLE_MS);
  }
}

let isOutOfWatchers = false;

function watcherOn(folder: string, onEvent: (file: string) => void): fs.FSWatcher | undefined {
  try {
    return fs.watch(folder, (_, name) => onEvent(path.join(folder, name ?? ''))).on('error', () => onEvent(folder));
  } catch (error) {
    // A folder that is gone or closed to us holds nothing to check, but running out of watchers hides changes.
    if ((error as NodeJS.ErrnoException).code !== 'ENOSPC' || isOutOfWatchers) return undefined;
    isOutOfWatchers = true;
    note('The system allows no more watchers, so some changes will be missed.');
    return undefined;
  }
}

/** Output that the shell redirects into a watched folder would otherwise start run after run. */
function isOutput(file: string): boolean {
  const stats = statOf(file);
  return [process.stdout, process.stderr]
    .map(({ fd }) => fs.fstatSync(fd))
    .some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
}
