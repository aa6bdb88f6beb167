// The whole command on each hostile input, with what it says of it.
import fs from 'node:fs';
import path from 'node:path';
import { markdownTable } from '../../shared/src/text/escape.js';
import { CLI } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { HEAVY_ARCHIVES, REFUSED_ARCHIVES } from '../support/zips.js';
import { ODD_FOLDERS, PLACES, WALLS } from './hostile-inputs.js';
import { measure } from './measure.js';

const NEARLY_ALL_FRONTMATTER = 60_000;
const SHOWN_RULES = 3;
const ARCHIVE = 'tide-tables.zip';
const REFUSED = 2;

export function benchHostile(): string {
  const walls = Object.entries(WALLS).flatMap(([name, wall]) =>
    Object.entries(PLACES).map(([place, filesWith]) => {
      const text = wall(place === 'frontmatter' ? NEARLY_ALL_FRONTMATTER : undefined);
      return row(`Wall of ${name}, in ${place}`, (folder) => writeFiles(folder, filesWith(text)));
    }),
  );
  const others = Object.entries(ODD_FOLDERS).map(([name, make]) => row(name, make));
  const refused = Object.entries(REFUSED_ARCHIVES).map(([name, [make]]) => [name, make] as const);
  const archives = [...refused, ...Object.entries(HEAVY_ARCHIVES)].map(([name, make]) =>
    row(`An archive with ${name}`, (folder) => writeFiles(folder, { [ARCHIVE]: make() }), ARCHIVE),
  );
  return markdownTable(['Input', 'Wall s', 'CPU s', 'Peak MB', 'Findings'], [...walls, ...others, ...archives]);
}

function row(label: string, make: (folder: string) => unknown, target = '.') {
  const folder = path.join(tempFolder({ '.git/HEAD': '' }), 'tide-tables');
  fs.mkdirSync(folder);
  make(folder);
  const args = [CLI, 'check', target, '--no-cache', '--format', 'json'];
  const { wall, cpu, megabytes, out, status } = measure(folder, args, {
    worstStatus: target === ARCHIVE ? REFUSED : undefined,
  });
  fs.rmSync(folder, { recursive: true });
  return [
    label,
    wall.toFixed(2),
    cpu.toFixed(2),
    megabytes.toFixed(0),
    status === REFUSED ? 'refused' : gravestRules(out),
  ];
}

function gravestRules(reportFile: string) {
  const [{ findings }] = JSON.parse(fs.readFileSync(reportFile, 'utf8')).skills;
  const rules = ['error', 'warning', 'info'].flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule),
  );
  return [...new Set(rules)].slice(0, SHOWN_RULES).join(', ') || 'none';
}
