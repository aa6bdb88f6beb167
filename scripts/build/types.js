import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const FLAGS = '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --strict --module nodenext --rootDir .';

/** Writes `index.d.ts` for the library's entry, with only the declarations that it leads to. */
export async function writeTypes(entry, folder) {
  const all = fs.mkdtempSync(path.join(os.tmpdir(), 'skillgauge-types-'));
  try {
    const tsc = ['node_modules/typescript/bin/tsc', ...FLAGS.split(' '), '--outDir', all, entry];
    await promisify(execFile)(process.execPath, tsc);
    const needed = new Set([entry.replace(/\.ts$/, '.d.ts')]);
    for (const file of needed) {
      fs.cpSync(path.join(all, file), path.join(folder, 'types', file));
      for (const [, name] of fs.readFileSync(path.join(all, file), 'utf8').matchAll(/['"](\.[^'"]+)\.js['"]/g))
        needed.add(path.join(path.dirname(file), `${name}.d.ts`));
    }
    fs.writeFileSync(path.join(folder, 'index.d.ts'), `export * from './types/${entry.replace(/\.ts$/, '.js')}';\n`);
  } finally {
    fs.rmSync(all, { recursive: true, force: true });
  }
}
