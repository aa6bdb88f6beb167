import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../../server/src/workspace/write.js';
import { git, read, skill, skillgauge, tempRepository, withColon } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';

const BROKEN = withColon(skill('tides'));

describe('fixing', () => {
  it('previews with --diff the very change that --fix writes', async () => {
    const [previewed, fixed] = [0, 1].map(() => tempRepository({ 'tides/SKILL.md': BROKEN.replaceAll('\n', '\r\n') }));
    const [diff, fix] = await Promise.all([skillgauge(previewed, 'check --diff'), skillgauge(fixed, 'check --fix')]);
    assert.deepEqual([diff.status, fix.status, git(previewed, 'status', '--porcelain')], [1, 0, '']);
    git(writeFiles(previewed, { 'fix.patch': diff.stdout }), 'apply', 'fix.patch');
    assert.equal(read(previewed, 'tides/SKILL.md'), read(fixed, 'tides/SKILL.md'));
    assert.doesNotMatch(read(fixed, 'tides/SKILL.md'), /[^\r]\n/);
  });

  it('keeps links and modes, and leaves no other file behind', async () => {
    const root = tempRepository({ 'source.md': BROKEN, 'tides/notes.txt': '' });
    fs.chmodSync(path.join(root, 'source.md'), 0o664);
    fs.symlinkSync('../source.md', path.join(root, 'tides/SKILL.md'));
    assert.equal((await skillgauge(root, 'check --fix')).status, 0);
    assert.notEqual(read(root, 'source.md'), BROKEN);
    assert.ok(fs.lstatSync(path.join(root, 'tides/SKILL.md')).isSymbolicLink());
    assert.equal(fs.statSync(path.join(root, 'source.md')).mode & 0o777, 0o664);
    assert.deepEqual(fs.readdirSync(root).sort(), ['.git', 'source.md', 'tides']);
  });

  it('does not overwrite a file that changed since it was read', () => {
    const folder = tempFolder({ 'SKILL.md': 'edited meanwhile' });
    assert.throws(() => replaceFile(path.join(folder, 'SKILL.md'), ['fixed'], 'as read'), /changed while/);
    assert.deepEqual([read(folder, 'SKILL.md'), fs.readdirSync(folder)], ['edited meanwhile', ['SKILL.md']]);
  });

  it('prints the fixed text of standard input, and writes no file', async () => {
    const folder = tempFolder();
    const { stdout, status } = await skillgauge(folder, 'check - --fix', { input: BROKEN });
    assert.match(stdout, /^---\nname: tides\ndescription: ["'>]/);
    assert.deepEqual([status, fs.readdirSync(folder)], [0, []]);
  });
});
