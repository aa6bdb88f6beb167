#!/usr/bin/env node
// Starts the bundled program from the byte code that the build saved, which spares a third of a short run's time.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const filename = fileURLToPath(new URL('program.js', import.meta.url));
const byteCode = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = fs.existsSync(byteCode) ? fs.readFileSync(byteCode) : undefined;
const script = new Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData });
(script.runInThisContext() as (require: NodeJS.Require, url: string) => void)(createRequire(filename), import.meta.url);

/** The build calls this after a sample run, by when the functions that a run needs have been compiled. */
export function saveByteCode(): void {
  fs.writeFileSync(byteCode, script.createCachedData());
}
