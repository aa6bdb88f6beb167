// One skill is checked among many, under a config with an entry for each of them.
import { markdownTable } from '../../shared/src/text/escape.js';
import { CLI, skill } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { measure } from './measure.js';

const ENTRIES = {
  'No entries': ['overrides', () => ''],
  Overrides: ['overrides', (name) => `- { paths: skills/${name}, rubric: audit }`],
  'Overrides with wildcards': ['overrides', (name) => `- { paths: '**/${name}*/**', rubric: audit }`],
  Suppressions: ['suppressions', (name) => `- { skill: skills/${name}, rule: missing-file, reason: Built later. }`],
} as const;

export function benchConfig() {
  const rows = [1_000, 2_000].flatMap((count) => {
    const names = Array.from({ length: count }, (_, i) => `tides-${i}`);
    const files = Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skill(name)]));
    const root = tempFolder({ '.git/HEAD': '', ...files });
    return Object.entries(ENTRIES).map(([label, [key, entryFor]]) => {
      writeFiles(root, { '.skillgauge.yaml': [`${key}:`, ...names.map(entryFor)].join('\n') });
      const { wall, cpu, megabytes } = measure(root, [CLI, 'check', 'skills/tides-0', '--no-cache']);
      return [label, String(count), wall.toFixed(2), cpu.toFixed(2), megabytes.toFixed(0)];
    });
  });
  return markdownTable(['Config', 'Skills', 'Wall s', 'CPU s', 'Peak MB'], rows);
}
