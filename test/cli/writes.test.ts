import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, ENVIRONMENT, read, skill, skillgauge, withColon } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';

const TIDES = { 'tides/SKILL.md': skill('tides') };
const NO_ROOM = 'ulimit -f 0';

/** In the script, `skillgauge` is the built command. */
function shell(cwd: string, script: string) {
  const args = ['-c', `skillgauge() { "$NODE" "$CLI" "$@"; }; ${script}`];
  return spawnSync('sh', args, { cwd, env: { ...ENVIRONMENT, NODE: process.execPath, CLI }, encoding: 'utf8' });
}

(process.platform === 'win32' ? describe.skip : describe)('writing', () => {
  it('adds to a stream that the shell has opened', async () => {
    const root = tempFolder({ ...TIDES, log: 'earlier\n' });
    shell(root, 'skillgauge check -o /dev/stdout >> log; skillgauge check -o /dev/fd/3 3>> log');
    assert.match(read(root, 'log'), /^earlier\n[^]*Passed[^]*Passed/);
    assert.match((await skillgauge(root, 'check -o /dev/stdout')).stdout, /Passed/);
  });

  for (const command of ['pack tides', 'check -o tides.zip'])
    it(`refuses to write through a link: ${command}`, async () => {
      const root = tempFolder({ 'work/tides/SKILL.md': skill('tides'), other: 'mine' });
      fs.symlinkSync('../other', path.join(root, 'work/tides.zip'));
      const { status, stderr } = await skillgauge(path.join(root, 'work'), command);
      assert.deepEqual([status, read(root, 'other')], [2, 'mine']);
      assert.match(stderr, /tides\.zip.*link/);
    });

  for (const [command, out] of [
    ['check tides --fix', 'tides/SKILL.md'],
    ['pack winds', 'winds/SKILL.md'],
    ['check winds', 'tides/SKILL.md'],
    ['check moon', 'moon.md'],
  ])
    it(`refuses to write over a skill, before it fixes anything: ${command} -o ${out}`, async () => {
      const files = {
        'tides/SKILL.md': withColon(skill('tides')),
        'winds/SKILL.md': skill('winds'),
        'moon.md': skill('moon'),
        'moon/notes.txt': '',
      };
      const root = tempFolder(files);
      fs.symlinkSync('../moon.md', path.join(root, 'moon/SKILL.md'));
      const { status } = await skillgauge(root, `${command} -o ${out}`);
      assert.deepEqual([status, read(root, out)], [2, files[out]]);
    });

  it('writes the fixed text of standard input to a SKILL.md', async () => {
    const root = tempFolder(TIDES);
    await skillgauge(root, 'check - --fix -o tides/SKILL.md', { input: withColon(skill('tides')) });
    assert.match(read(root, 'tides/SKILL.md'), /description: ["'>]/);
  });

  it('lets `new` be tried again after there was no room', async () => {
    const root = tempFolder();
    assert.equal(shell(root, `${NO_ROOM}; skillgauge new tides`).status, 2);
    assert.equal((await skillgauge(root, 'new tides')).status, 0);
  });

  it('takes back the first file of a new skill when the second fails', async () => {
    const root = tempFolder({ 'tides/references': 'in the way' });
    const { status } = await skillgauge(root, 'new tides --template navigation');
    assert.deepEqual([status, fs.readdirSync(path.join(root, 'tides'))], [2, ['references']]);
  });

  it('leaves no part of a report that could not be saved', () => {
    const root = tempFolder(TIDES);
    const { status } = shell(root, `${NO_ROOM}; skillgauge score --save --no-cache`);
    assert.deepEqual([status, fs.readdirSync(root)], [2, ['tides']]);
  });

  for (const [command, text, made] of [
    ['check --out report.txt', skill('tides'), ['report.txt']],
    ['pack .', skill('tides'), ['tides.zip']],
    ['check --fix', withColon(skill('tides')), []],
  ] as const)
    it(`ends on Ctrl+C with no temporary file left: ${command}`, () => {
      const root = tempFolder({
        'tides/SKILL.md': text,
        'interrupt.cjs': `const fs = require('node:fs'), { renameSync } = fs;
          fs.renameSync = (...paths) => (process.kill(process.pid, 'SIGINT'), renameSync(...paths));`,
      });
      const cwd = path.join(root, 'tides');
      const args = ['--require', '../interrupt.cjs', CLI, ...command.split(' '), '--no-cache'];
      const { signal } = spawnSync(process.execPath, args, { cwd, env: ENVIRONMENT });
      assert.deepEqual([signal, fs.readdirSync(cwd).sort()], ['SIGINT', ['SKILL.md', ...made]]);
    });
});
