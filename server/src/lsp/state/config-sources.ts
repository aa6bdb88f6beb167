import fs from 'node:fs';
import type { ConfigFile } from '../../project/config-files.js';
import { keyOfPath } from '../convert/uris.js';

const POLL_MS = 500;

/** The files that configs extend, and their baselines. They may lie where no editor watches, as in node_modules. */
export class ConfigSources {
  private readonly extended = new Set<string>();
  private readonly watched = new Map<string, string>();
  private readonly seen = new WeakSet<ConfigFile>();

  constructor(private readonly onChange: (file: string) => void) {}

  follow(config: ConfigFile | undefined): void {
    if (!config || this.seen.has(config)) return;
    this.seen.add(config);
    for (const file of config.sources) this.extended.add(keyOfPath(file));
    for (const file of [config.sources, config.config.baseline ?? []].flat()) {
      if (this.has(file)) continue;
      this.watched.set(keyOfPath(file), file);
      // By polling, which also sees a file come, or be replaced. Its first call tells only that a file is missing.
      fs.watchFile(file, { interval: POLL_MS, persistent: false }, (now, before) => {
        if (now.mtimeMs !== before.mtimeMs || now.ino !== before.ino) this.onChange(file);
      });
    }
  }

  has(file: string): boolean {
    return this.watched.has(keyOfPath(file));
  }

  isExtended(file: string): boolean {
    return this.extended.has(keyOfPath(file));
  }

  stop(): void {
    for (const file of this.watched.values()) fs.unwatchFile(file);
  }
}
