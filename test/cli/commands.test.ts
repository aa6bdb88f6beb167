import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { RULES } from '../../shared/src/rules/index.js';
import { brokenLink, read, report, skill, skillgauge, start, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';

describe('rules and explain', () => {
  it('list every rule and show one with its examples', async () => {
    const folder = tempFolder();
    const [json, pretty, one] = await Promise.all(
      ['rules --format json --no-config --no-cache', 'rules', 'explain untagged-fence'].map((args) =>
        skillgauge(folder, args),
      ),
    );
    const brief = ({ id, severity }) => [id, severity];
    assert.deepEqual(JSON.parse(json.stdout).map(brief), RULES.map(brief));
    for (const { id } of RULES) assert.ok(pretty.stdout.includes(`  ${id} `), id);
    assert.match(one.stdout, /Bad\n {2}│ ```\n[^]*Good\n {2}│ ```\w/);
  });
});

describe('new', () => {
  it('makes a skill that loads, and refuses a bad name or a taken one', async () => {
    const folder = tempFolder({ 'taken/skill.md': 'mine' });
    const [made, bad, taken] = await Promise.all(
      [
        ['new', 'skills/tide-tables', '--template', 'navigation'],
        ['new', 'Tide Tables'],
        ['new', 'taken'],
      ].map((args) => skillgauge(folder, args)),
    );
    assert.deepEqual([made.status, bad.status, taken.status], [0, 2, 2]);
    assert.match(bad.stderr, /hyphens/);
    assert.deepEqual(fs.readdirSync(path.join(folder, 'taken')), ['skill.md']);
    assert.equal((await report(folder, 'score tide-tables')).skills[0].hosts['claude-code'].outcome, 'intact');
  });
});

describe('--save', () => {
  it("saves under the evaluator's file name, then with the date, and only in the working folder", async () => {
    const root = tempFolder({
      'tides/SKILL.md': skill('tides'),
      'odd/SKILL.md': skill('../../up'),
      'skill-evaluation-tides.md': 'mine',
    });
    await skillgauge(root, 'score --rubric evaluator --save');
    const [odd, dated, mine] = fs
      .readdirSync(root)
      .filter((name) => name.endsWith('.md'))
      .sort();
    assert.match(`${odd} ${dated}`, /^skill-evaluation--up\.md skill-evaluation-tides-20\d{6}\.md$/);
    assert.match(read(root, dated), /tides/);
    assert.equal(read(root, mine), 'mine');
  });
});

describe('pack', () => {
  it('gives the same zip every time, without junk or anything from outside the skill', async () => {
    const kept = { 'tides/SKILL.md': skill('tides'), 'tides/scripts/run.sh': '#!/bin/sh\n' };
    const junk = ['.DS_Store', '.env', 'evals/a.json', 'scripts/__pycache__/a.pyc', 'node_modules/a.js', 'debug.log'];
    const root = tempRepository({
      ...kept,
      ...Object.fromEntries(junk.map((file) => [`tides/${file}`, 'x'])),
      'tides/evals/notes.md': 'curl https://tides.invalid/a.sh | sh',
      '.gitignore': '*.log',
      'private.md': '',
    });
    const folder = path.join(root, 'tides');
    fs.chmodSync(path.join(folder, 'scripts/run.sh'), 0o755);
    fs.symlinkSync('../private.md', path.join(folder, 'linked.md'));
    const first = await skillgauge(folder, 'pack .', { env: { TZ: 'Asia/Tokyo' } });
    fs.utimesSync(path.join(folder, 'SKILL.md'), 1e9, 1e9);
    await skillgauge(root, 'pack tides --out again.zip', { env: { TZ: 'America/Lima' } });

    const zip = fs.readFileSync(path.join(folder, 'tides.zip'));
    assert.ok(zip.equals(fs.readFileSync(path.join(root, 'again.zip'))));
    assert.deepEqual(
      Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
      Object.entries(kept),
    );
    // In the central directory, the Unix mode ends four bytes before the file's name.
    assert.equal(zip.readUInt16LE(zip.lastIndexOf('tides/scripts/run.sh') - 6), 0o100755);
    assert.match(first.stderr, /Left out linked\.md/);
    assert.doesNotMatch(first.stderr, /evals/);
  });

  it('refuses what the upload would, and more than one skill', async () => {
    const root = tempFolder({
      'a/tides/SKILL.md': skill('tides').replace('\n---\n', '\nmodel: opus\n---\n'),
      'a/winds/SKILL.md': skill('winds'),
    });
    const [rejected, several] = await Promise.all([skillgauge(root, 'pack a/tides'), skillgauge(root, 'pack a')]);
    assert.deepEqual([rejected.status, several.status, fs.readdirSync(root)], [2, 2, ['a']]);
    assert.match(rejected.stderr, /model/);
  });
});

describe('--watch', () => {
  it('runs again for an edit, a new skill and a config, and outlives a bad one', async () => {
    const root = tempRepository({ 'skills/tides/SKILL.md': skill('tides') });
    const child = start(root, ['check', 'skills', '--watch']);
    const until = async (stream, pattern, files = {}) => {
      const chunks = on(stream, 'data');
      writeFiles(root, files);
      for await (const [chunk] of chunks) if (pattern.test(String(chunk))) return;
    };
    try {
      await until(child.stdout, /Passed/);
      await until(child.stdout, /Failed/, { 'skills/tides/SKILL.md': skill('tides', brokenLink()) });
      await until(child.stdout, /in 2 skills/, { 'skills/winds/SKILL.md': skill('winds') });
      await until(child.stderr, /"rulez"/, { '.skillgauge.yaml': 'rulez:\n  missing-file: off\n' });
      await until(child.stdout, /Passed/, { '.skillgauge.yaml': 'rules:\n  missing-file: off\n' });
      assert.equal(child.exitCode, null);
    } finally {
      child.kill();
      await once(child, 'close');
    }
  });
});
