import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';

const TOOLS = process.env.SKILLGAUGE_TOOLS || path.join(os.homedir(), '.cache/skillgauge-tools');

/** A program in `$SKILLGAUGE_TOOLS/NAME/bin`, or else on PATH. */
export function findTool(name: string) {
  const folders = [path.join(TOOLS, name, 'bin'), ...(process.env.PATH ?? '').split(path.delimiter)];
  const found = folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${name} is neither in ${folders[0]} nor on PATH. docs/editors.md says how to get it.`);
  return found;
}

/** Headless, and unable to reach anything but this machine. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findTool('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** Tries until the assertions in `check` hold. Past the time limit it throws their last failure. */
export async function eventually<Result>(check: () => Result | Promise<Result>, limit = 60_000) {
  const deadline = Date.now() + limit;
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await new Promise((resolve) => setTimeout(resolve, 150));
    }
  }
}
