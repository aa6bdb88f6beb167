import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { check, checkText } from '../dist/index.js';
import { brokenLink, PROJECT, report, skill, withColon } from './support/cli.js';
import { tempFolder } from './support/folders.js';

describe('the library', () => {
  it('gives the report that the command prints', async () => {
    const folder = tempFolder({ 'tides/SKILL.md': skill('tides', brokenLink()), 'winds/SKILL.md': skill('winds') });
    const { status, stderr, ...printed } = await report(process.cwd(), `check ${folder} --rubric audit --host codex`);
    const run = await check(folder, { rubric: 'audit', hosts: ['codex'] });
    assert.deepEqual(JSON.parse(JSON.stringify(run)), printed);
    assert.deepEqual([status, stderr, run.summary.errors], [1, '', 1]);
  });

  it('obeys the nearest config unless told not to', async () => {
    const folder = tempFolder({ '.skillgauge.yaml': 'rubric: metrics\n', 'tides/SKILL.md': skill('tides') });
    assert.equal((await check([folder])).skills[0].rubric, 'metrics');
    assert.equal((await check([folder], { config: false })).skills[0].rubric, 'judge');
  });

  it("takes an empty list of hosts to mean the config's, as an editor does", async () => {
    const folder = tempFolder({ '.skillgauge.yaml': 'hosts: codex\n', 'tides/SKILL.md': skill('tides') });
    assert.deepEqual((await check(folder, { hosts: [] })).skills[0].targets, ['codex']);
  });

  it('rejects a search of which the config ignores everything, but not a skill that was named', async () => {
    const folder = tempFolder({ '.skillgauge.yaml': 'ignore: tides\n', 'tides/SKILL.md': skill('tides') });
    await assert.rejects(check(folder), /The config ignores/);
    assert.deepEqual((await check(path.join(folder, 'tides/SKILL.md'))).skills, []);
  });

  it('checks text without reading files', () => {
    const { findings } = checkText(withColon(skill('tides', brokenLink())));
    assert.deepEqual(
      findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule),
      ['unquoted-colon'],
    );
  });

  it("ships types that hold nothing of the engine's insides", () => {
    const shipped = fs
      .readdirSync(path.join(PROJECT, 'dist/types'), { recursive: true })
      .map((file) => path.basename(file));
    const names = new Set(shipped.filter((name) => name.endsWith('.d.ts')));
    assert.deepEqual([...names].sort(), ['details.d.ts', 'ids.d.ts', 'index.d.ts', 'result.d.ts']);
  });

  it('names a bad target, rubric or text', async () => {
    await assert.rejects(check(path.join(tempFolder(), 'absent')), /No such file or folder/);
    await assert.rejects(check(tempFolder()), /No skill found/);
    assert.throws(() => checkText('', { rubric: 'judgee' }), /Did you mean "judge"/);
    assert.throws(() => checkText(undefined), /as a string/);
  });
});
