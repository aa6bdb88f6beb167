// Mocha ends its workers before they have removed their own folders, so the main process removes one that holds them all.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export function mochaGlobalSetup() {
  process.env.SKILLGAUGE_TEST_ROOT = fs.mkdtempSync(path.join(os.tmpdir(), 'skillgauge-tests-'));
  // One test runs the command as another user.
  fs.chmodSync(process.env.SKILLGAUGE_TEST_ROOT, 0o755);
}

export function mochaGlobalTeardown() {
  fs.rmSync(process.env.SKILLGAUGE_TEST_ROOT, { recursive: true, force: true });
}
