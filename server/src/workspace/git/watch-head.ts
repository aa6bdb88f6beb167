import fs from 'node:fs';
import path from 'node:path';
import { gitLine } from './run.js';

/** Git locks HEAD while it moves the branch that HEAD names. With reftables it rewrites their list instead. */
const SIGNS_OF_A_MOVE = /^(?:HEAD|tables\.list)/;

/** Calls back whenever HEAD may have come to name another commit, until the signal ends it. */
export async function watchHead(repository: string, signal: AbortSignal, onMove: () => void): Promise<void> {
  const gitFolder = await gitLine(repository, ['rev-parse', '--absolute-git-dir']);
  for (const folder of gitFolder ? [gitFolder, path.join(gitFolder, 'reftable')] : []) {
    try {
      fs.watch(folder, { signal, persistent: false }, (_event, name) => {
        if (SIGNS_OF_A_MOVE.test(name ?? 'HEAD')) onMove();
      }).on('error', () => undefined);
    } catch {
      // It is not there, or the system has no watcher to spare.
    }
  }
}
