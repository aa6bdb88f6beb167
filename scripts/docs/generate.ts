// `npm run docs` writes the files that are made from the code. A test fails while one of them is out of date.
import fs from 'node:fs';
import path from 'node:path';
import { generatedFiles } from './files.js';

for (const [file, text] of Object.entries(generatedFiles())) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
