import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  brokenLink,
  CLI,
  ENVIRONMENT,
  errorsOf,
  pathsOf,
  report,
  skill,
  skillgauge,
  tempRepository,
  withColon,
} from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { linkPart, partsOf, REFUSED_ARCHIVES, zipWith } from '../support/zips.js';

const zipOf = (files) => zipWith(partsOf(files));
const rulesOf = (run) => errorsOf(run).map(({ rule }) => rule);
const problemsOf = (run) => run.summary.errors + run.summary.warnings;

describe('an archive as a target', () => {
  it('that pack made gets the findings and scores of its folder', async () => {
    const root = tempFolder({
      'tides/SKILL.md': skill('tides', '\nRun `scripts/get.sh`, and read [the notes](references/notes.md).\n'),
      'tides/references/notes.md': '# Notes\n\nIt dries at low water.\n',
      'tides/scripts/get.sh': '#!/bin/sh\necho 6\n',
    });
    fs.chmodSync(path.join(root, 'tides/scripts/get.sh'), 0o755);
    await skillgauge(root, 'pack tides');
    const [packed, folder] = [await report(root, 'score tides.zip'), await report(root, 'score tides')];
    assert.deepEqual(pathsOf(packed), ['tides.zip/tides/SKILL.md']);
    assert.deepEqual(JSON.parse(JSON.stringify(packed.skills).replaceAll('tides.zip/', '')), folder.skills);
  });

  it("may have SKILL.md at its root, and neither its name nor its place is the skill's", async () => {
    const root = tempFolder({
      '.claude/skills/Download (2).SKILL': zipOf({ 'SKILL.md': skill('tides') }),
      '.claude/skills/deep.zip': zipOf({ 'buoys/SKILL.md': skill('buoys') }),
    });
    const args = ['check', 'Download (2).SKILL', 'deep.zip', '--host', 'all', '--format', 'json'];
    const run = JSON.parse((await skillgauge(path.join(root, '.claude/skills'), args)).stdout);
    assert.deepEqual(pathsOf(run), ['Download (2).SKILL/SKILL.md', 'deep.zip/buoys/SKILL.md']);
    assert.equal(problemsOf(run), 0);
    for (const { hosts } of run.skills)
      for (const host of ['claude-code', 'vscode', 'skills-ref']) assert.equal(hosts[host].outcome, 'intact');
  });

  it('may hold a plugin with several skills, of which nothing is offered as fixable', async () => {
    const root = tempFolder({
      'harbour.zip': zipOf({
        'harbour/.claude-plugin/plugin.json': '{ "name": "harbour", "skills": "skills" }',
        'harbour/skills/tides/SKILL.md': withColon(skill('tides')),
        'harbour/skills/buoys/SKILL.md': skill('buoys'),
      }),
    });
    const run = await report(root, 'check harbour.zip');
    assert.deepEqual(
      pathsOf(run),
      ['buoys', 'tides'].map((name) => `harbour.zip/harbour/skills/${name}/SKILL.md`),
    );
    assert.equal(run.findings[0].file, 'harbour.zip/harbour/.claude-plugin/plugin.json');
    assert.ok(rulesOf(run).includes('unquoted-colon'));
    assert.ok([...run.findings, ...errorsOf(run)].every(({ fix }) => fix === undefined));
    assert.equal(run.status, 1);
  });

  it('reads links that stay inside, and the names that Windows and macOS write', async () => {
    const text = skill('tides', '\nRead [the notes](references/marée.md) and [more](references/more.md).\n');
    const files = { 'tides\\SKILL.md': text, 'tides\\references\\marée.md': '# Notes\n\nIt dries.\n' };
    const root = tempFolder({
      'a.zip': zipWith([...partsOf(files), linkPart('tides/references/more.md', 'marée.md')]),
    });
    assert.equal(problemsOf(await report(root, 'check a.zip')), 0);
  });

  it("is silenced by no config or ignore file of its own, but obeys the user's config", async () => {
    const off = 'rules: { missing-file: off }\n';
    const root = tempRepository({ 'README.md': '' });
    writeFiles(root, {
      'a.zip': zipOf({
        '.git/info/exclude': '*\n',
        '.gitignore': '*\n',
        '.skillgauge.yaml': 'ignore: [tides]\n',
        'tides/.gitignore': '*\n',
        'tides/.skillgauge.yaml': off,
        'tides/SKILL.md': skill('tides', brokenLink()),
      }),
    });
    assert.deepEqual(rulesOf(await report(root, 'check a.zip')), ['missing-file']);
    writeFiles(root, { '.skillgauge.yaml': off });
    assert.deepEqual(rulesOf(await report(root, 'check a.zip')), []);
  });

  it('is apart from the files and skills around it', async () => {
    const zip = zipOf({ 'tides/SKILL.md': skill('tides', '\nRead [the notes](../../notes.md).\n') });
    const root = tempRepository({ 'tides/SKILL.md': skill('tides', 'Other.'), 'tides/notes.md': '# Notes\n' });
    writeFiles(root, { 'tides/a.zip': zip });
    const both = await report(root, 'check . tides/a.zip');
    assert.deepEqual(both.skills[0], (await report(root, 'check .')).skills[0]);
    assert.deepEqual(both.skills[1], (await report(tempFolder({ 'tides/a.zip': zip }), 'check tides/a.zip')).skills[0]);
  });

  it('is read afresh each time, also with enough skills for threads', async () => {
    const names = Array.from({ length: 410 }, (_, i) => `tides-${i}`);
    const root = tempFolder({ 'a.zip': zipOf({ 'tides-0/SKILL.md': skill('tides-0') }) });
    assert.deepEqual(rulesOf(await report(root, 'check a.zip')), []);
    const broken = names.map((name) => [`${name}/SKILL.md`, skill(name, brokenLink())]);
    writeFiles(root, { 'a.zip': zipOf(Object.fromEntries(broken)) });
    assert.deepEqual(rulesOf(await report(root, 'check a.zip')), Array(410).fill('missing-file'));
  });

  it('that is damaged stands for the skill of which it is an asset', async () => {
    const folder = tempFolder({
      'tides/SKILL.md': skill('tides'),
      'tides/assets/a.zip': 'no zip',
      'tides/b.zip': 'no zip',
    });
    const statuses = await Promise.all(
      ['assets/a.zip', 'b.zip'].map(async (file) => (await skillgauge(folder, `check tides/${file}`)).status),
    );
    assert.deepEqual(statuses, [0, 2]);
  });

  it('without a skill is refused, unless a skill bundles it; a folder of such a name is a folder', async () => {
    const zip = zipOf({ 'form.txt': 'Name:' });
    const root = tempFolder({ 'a.zip': zip, 'b.skill/tides/SKILL.md': skill('tides'), 'b.skill/tides/a.zip': zip });
    const { status, stderr } = await skillgauge(root, 'check a.zip');
    assert.match(stderr, /No skill found in a\.zip/);
    assert.equal(status, 2);
    for (const target of ['b.skill/tides/a.zip', 'b.skill'])
      assert.deepEqual(pathsOf(await report(root, `check ${target} --fix`)), ['b.skill/tides/SKILL.md']);
  });

  for (const args of ['check --fix', 'check --diff', 'check --watch', 'score --changed', 'pack', 'check --out a.zip'])
    it(`is refused by ${args}, and left as it is`, async () => {
      const zip = zipOf({ 'tides/SKILL.md': withColon(skill('tides')) });
      const root = writeFiles(tempRepository({ 'README.md': '' }), { 'a.zip': zip });
      const { status, stdout, stderr } = await skillgauge(root, `${args} a.zip`);
      assert.match(stderr, /a\.zip is an archive\. Unpack it first|it is the archive that is checked/);
      assert.deepEqual([status, stdout], [2, '']);
      assert.ok(zip.equals(fs.readFileSync(path.join(root, 'a.zip'))));
    });
});

describe('an archive is refused, within a cap on time and memory, for', () => {
  // The heap's limit does not cover buffers, so the process also tells its peak.
  const peak = path.join(
    tempFolder({
      'peak.cjs': `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`,
    }),
    'peak.cjs',
  );
  const MOST_KILOBYTES = 600_000;

  for (const [fault, [make, says]] of Object.entries(REFUSED_ARCHIVES))
    it(fault, () => {
      const cwd = tempFolder({ 'a.zip': make() });
      const args = ['--max-old-space-size=96', '--require', peak, CLI, 'check', 'a.zip'];
      const { status, stdout, stderr, output } = spawnSync(process.execPath, args, {
        cwd,
        env: ENVIRONMENT,
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        timeout: 45_000,
      });
      assert.match(stderr, /^error: Cannot read the archive a\.zip: .*\.\n$/);
      assert.match(stderr, says);
      assert.deepEqual([status, stdout, fs.readdirSync(cwd)], [2, '', ['a.zip']]);
      assert.ok(Number(output[3]) < MOST_KILOBYTES, `${output[3]} KB`);
    });
});
