// Prints each Markdown file below a folder that the scan reads otherwise than the reference parser does.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { normalizeLineEnds } from '../../shared/src/text/lines.js';
import { bothOutlines } from './compare.js';

const folder = process.argv[2];
const files = fs
  .readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .map((name) => path.join(folder, name))
  .filter((file) => file.endsWith('.md') && fs.statSync(file).isFile());
let differing = 0;
for (const file of files) {
  const text = normalizeLineEnds(fs.readFileSync(file, 'utf8')).replace(/^\uFEFF/, '');
  const { ours, reference } = bothOutlines(text);
  const list = Object.keys(ours).find((key) => !isDeepStrictEqual(ours[key], reference[key]));
  if (!list) continue;
  differing++;
  const index = [...ours[list], null].findIndex((item, i) => !isDeepStrictEqual(item, reference[list][i]));
  console.log(`${file}\n  ours      ${JSON.stringify(ours[list][index])}`);
  console.log(`  reference ${JSON.stringify(reference[list][index])}`);
}
console.log(`${files.length - differing} of ${files.length} files read the same`);
process.exitCode = differing > 0 ? 1 : 0;
