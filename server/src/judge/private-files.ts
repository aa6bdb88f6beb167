import fs from 'node:fs';
import * as v from 'valibot';
import { replaceFile } from '../workspace/write.js';

/** A file that is damaged or of a later format counts as absent. */
export function readStored<Data>(file: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  try {
    return v.parse(schema, JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Only the user can enter `folder`: what a model says names and quotes skills, which may be private. */
export function writeStored(folder: string, file: string, data: object): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  replaceFile(file, [`${JSON.stringify(data, undefined, 2)}\n`]);
}
