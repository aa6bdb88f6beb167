import assert from 'node:assert/strict';
import { prettyReport } from '../../server/src/reports/pretty/index.js';
import { brokenLink, report, skill, skillgauge, withColon } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';

const many = (prefix: string, count: number, text: (name: string) => string) =>
  Array.from({ length: count }, (_, i) => `${prefix}-${'abcdefghijklmnop'[i]}`).map((name) => [
    `${name}/SKILL.md`,
    text(name),
  ]);
// In the order of their paths, the errors come last.
const LIBRARY = Object.fromEntries([
  ...many('anchor', 12, (name) => skill(name, '[TODO: say more]\n')),
  ...many('wave', 1, (name) => skill(name, ['a.md', 'b.md', 'c.md', 'd.md'].map(brokenLink).join(''))),
  ...many('yawl', 3, (name) => withColon(skill(name))),
]);
const ROW = /^ {2}(\w+) +([a-z-]+) +(\d+) {2}in (\d+) skills?(?: {2}(.*))?$/gm;
const rowsOf = (text: string) => Array.from(text.matchAll(ROW), (row) => row.slice(1).join(' ').trim());
const ROWS = ['error unquoted-colon 3 3 --fix mends 3', 'error missing-file 4 1', 'warning leftover-placeholder 12 12'];

describe('a run of more than a screenful', () => {
  const folder = tempFolder(LIBRARY);

  it('opens with the causes and an example of each, and ends with them', async () => {
    const lines = (await skillgauge(folder, 'check')).stdout.split('\n');
    assert.equal(lines[0], 'Causes, worst first: 7 errors and 12 warnings in 16 skills');
    assert.match(lines[3], /^ {4}yawl-a\/SKILL\.md:3:\d+$/);
    for (const screen of [lines.slice(0, 20), lines.slice(-20)]) assert.deepEqual(rowsOf(screen.join('\n')), ROWS);
    assert.match(lines.at(-2), /^✖ Failed/);
  });

  it('lists every error before any warning', async () => {
    const listed = (await skillgauge(folder, 'check')).stdout.match(/(?<=^ {2})\w+(?= +\S+:\d+:\d+ )/gm);
    assert.deepEqual(listed, [...Array(7).fill('error'), ...Array(12).fill('warning')]);
  });

  it('keeps to the errors with --quiet', async () => {
    const more = Object.fromEntries(many('zephyr', 4, (name) => withColon(skill(name))));
    const { stdout } = await skillgauge(tempFolder({ ...LIBRARY, ...more }), 'check --quiet');
    assert.deepEqual([...new Set(rowsOf(stdout))], ['error unquoted-colon 7 7 --fix mends 7', ROWS[1]]);
    assert.doesNotMatch(stdout, /leftover-placeholder/);
  });

  it('fits 80 columns, and counts info past the fifth of a cause', async () => {
    const config = { '.skillgauge.yaml': 'rules: { leftover-placeholder: info }' };
    const run = await report(tempFolder({ ...LIBRARY, ...config }), 'check');
    const text = [...prettyReport(run, { command: 'check', colour: false, width: 80 })].join('');
    assert.ok(text.split('\n').every((line) => line.length <= 80));
    assert.match(text, /7 more, listed with --verbose: leftover-placeholder ×7/);
  });

  it('promises for each cause what --fix then mends', async () => {
    const faults = [
      withColon,
      (text: string) => `\uFEFF${text}`,
      (text: string) => `\n${text}`,
      (text: string) => text.replace(/name: .*\n/, ''),
      (text: string) => text.replace(/name: .*\n/, '$&$&'),
      (text: string) => text.replace('\n---', '\nargument-hint: [port]\n---'),
      (text: string) => text.replace('\n---', '\nmetadata:\n\towner: sea\n---'),
      (text: string) => text + brokenLink(),
    ];
    const files = faults.flatMap((first, i) =>
      faults.map((second, j) => [`tide-${i}-${j}/SKILL.md`, second(first(skill(`tide-${i}-${j}`)))]),
    );
    const library = tempFolder(Object.fromEntries(files));
    const { stdout } = await skillgauge(library, 'check');
    const [before, after] = [await report(library, 'check'), await report(library, 'check --fix')];
    const countIn = (run, severity: string, rule: string) =>
      run.skills.flatMap(({ findings }) => findings).filter((f) => f.rule === rule && f.severity === severity).length;
    const rows = [...stdout.matchAll(ROW)];
    assert.ok(rows.filter((row) => row[5]).length >= 10);
    assert.deepEqual(
      rows.map(([, , rule, , , mends]) => `${rule} ${/^--fix mends (\d+)/.exec(mends ?? '')?.[1] ?? 0}`),
      rows.map(([, severity, rule]) => `${rule} ${countIn(before, severity, rule) - countIn(after, severity, rule)}`),
    );
  });
});

describe('a short run', () => {
  it('goes skill by skill, those with an error first', async () => {
    const { stdout } = await skillgauge(tempFolder(LIBRARY), 'check anchor-a yawl-a');
    assert.deepEqual(stdout.match(/^\S+SKILL\.md$|^Causes/gm), ['yawl-a/SKILL.md', 'anchor-a/SKILL.md']);
  });
});
