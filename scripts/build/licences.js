import fs from 'node:fs';
import path from 'node:path';

/** Writes the licence of each package whose code is in one of esbuild's bundles. */
export function writeLicences(metafiles, file) {
  const bundled = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0));
  const folders = new Set(bundled.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = new Set([...folders].map(noticeOf).sort((a, b) => (a < b ? -1 : 1)));
  fs.writeFileSync(file, ['Skillgauge bundles the packages below.\n', ...notices].join(`\n${'='.repeat(78)}\n`));
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = fs
    .readdirSync(folder)
    .filter((entry) => /^(?:licen[cs]e|notice)/i.test(entry))
    .map((entry) => fs.readFileSync(path.join(folder, entry), 'utf8').trim());
  return `${[`${name} ${version} (${license})`, ...texts].join('\n\n')}\n`;
}
