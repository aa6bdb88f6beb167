import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const made: string[] = [];
process.on('exit', () => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** A folder with these files in it, which goes when the tests end. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.realpathSync(
    fs.mkdtempSync(path.join(process.env.SKILLGAUGE_TEST_ROOT ?? os.tmpdir(), 'skillgauge-test-')),
  );
  made.push(folder);
  return writeFiles(folder, files);
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** A relative `target` starts at the link's own folder. */
export function link(folder: string, name: string, target: string) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.symlinkSync(target, path.join(folder, name));
}
