import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { findSkills } from '../../server/src/project/find-skills.js';
import { relativePath } from '../../server/src/workspace/paths.js';
import { readSkill, readSummary } from '../../server/src/project/read-skill.js';
import { analyze } from '../../shared/src/analyze.js';
import { referencedFilesOf } from '../../shared/src/judge/material.js';
import { LIMITS } from '../../shared/src/limits.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { skillText } from '../support/examples.js';
import { tempFolder } from '../support/folders.js';

const SKILL = skillText({});
const onPosix = process.platform === 'win32' ? it.skip : it;
const repository = (files) => tempFolder({ '.git/HEAD': '', ...files });
const link = (root, from, to) => fs.symlinkSync(to, path.join(root, from));
const found = (root) => findSkills(new Files(), root).map((file) => relativePath(root, file));
const read = (root, file = 'a/SKILL.md') => readSkill(new Files(), path.join(root, file), root);
const statesOf = ({ bundle }) =>
  Object.fromEntries([...bundle.files].map(([name, file]) => [name, file.unread ?? 'read']));
const messagesOf = (source, id) =>
  analyze(parseSkill(source))
    .findings.filter(({ rule }) => rule.id === id)
    .map(({ message }) => message);

describe('finding skills', () => {
  it('enters dot folders, takes any letter case and skips dependencies', () => {
    const root = repository({
      '.claude/skills/a/SKILL.md': '',
      'b/skill.md': '',
      'node_modules/c/SKILL.md': '',
      '.git/d/SKILL.md': '',
    });
    assert.deepEqual(found(root), ['.claude/skills/a/SKILL.md', 'b/skill.md']);
  });

  it('takes a skill.md among commands or agents for one of them', () => {
    const root = repository({
      '.claude-plugin/marketplace.json': '{ "plugins": [{ "name": "bay", "source": "./bay" }] }',
      'bay/commands/skill.md': '',
      'sea/.claude-plugin/plugin.json': '{ "name": "sea" }',
      'sea/commands/skill.md': '',
      'kit/agents/skill.md': '',
      '.claude/agents/skill.md': '',
      'skills/agents/skill.md': '',
    });
    assert.deepEqual(found(root), ['kit/agents/skill.md', 'skills/agents/skill.md']);
  });

  it('obeys each .gitignore, but searches an ignored folder that is asked for', () => {
    const root = repository({
      '.gitignore': 'out/\ndraft-*',
      'out/a/SKILL.md': '',
      'skills/.gitignore': '!draft-kept',
      'skills/draft-b/SKILL.md': '',
      'skills/draft-kept/SKILL.md': '',
    });
    assert.deepEqual(found(root), ['skills/draft-kept/SKILL.md']);
    assert.deepEqual(found(path.join(root, 'skills')), ['draft-kept/SKILL.md']);
    assert.deepEqual(found(path.join(root, 'out')), ['a/SKILL.md']);
  });

  onPosix('counts a linked skill once, and survives loops', () => {
    const root = repository({ 'skills/a/SKILL.md': '', '.claude/skills/keep': '' });
    link(root, '.claude/skills/a', '../../skills/a');
    link(root, 'skills/a/up', '..');
    link(root, 'loop', 'loop');
    assert.deepEqual(found(root), ['skills/a/SKILL.md']);
    assert.deepEqual(found(path.join(root, '.claude')), ['skills/a/SKILL.md']);
  });
});

describe('reading a skill', () => {
  it('reads text, and only lists binary and oversized files and those of nested skills', () => {
    const root = repository({
      'a/SKILL.md': SKILL,
      'a/big.md': 'x'.repeat(LIMITS.fileBytes + 1),
      'a/chart.png': Uint8Array.of(137, 80, 0, 1),
      'a/inner/SKILL.md': '',
      'a/inner/deep/SKILL.md': '',
      'a/inner/notes/n.md': '',
      'a/ports/kent.md': 'Dover',
    });
    assert.deepEqual(statesOf(read(root)), {
      'big.md': 'too-large',
      'chart.png': 'binary',
      'inner/SKILL.md': 'nested-skill',
      'inner/deep/SKILL.md': 'nested-skill',
      'inner/notes/n.md': 'nested-skill',
      'ports/kent.md': 'read',
    });
    assert.match(messagesOf(read(root), 'unreadable-bundled-file').join('\n'), /^big\.md is over 1 MB[^\n]*$/);
  });

  it('reads an ignored file only if the skill leads to it, by any way', () => {
    const root = repository({
      '.gitignore': '*.log\nlib/\nscripts/\n.env',
      'a/SKILL.md': skillText({ body: 'Put the token in `.env`, then run `scripts/*.py`.' }),
      'a/.env': `TOKEN=ghp_${'Zq3vK8mWx1Rt7Lp0Bn5Hc9Yd2Fs6Gj4Ae8Uo'}`,
      'a/scripts/go.py': 'from lib import util',
      'a/lib/util.py': '',
      'a/lib/other.py': '',
      'a/run.log': '',
    });
    assert.deepEqual(Object.keys(statesOf(read(root))), ['.env', 'lib/util.py', 'scripts/go.py']);
    for (const id of ['hard-coded-secret', 'unreachable-file']) assert.deepEqual(messagesOf(read(root), id), []);
    assert.deepEqual(referencedFilesOf(parseSkill(read(root))), []);
  });

  onPosix('follows links within the repository only', () => {
    const outside = tempFolder({ 'private.md': 'private' });
    const body = '[a](shared/b.md) [c](dangling.md)';
    const root = repository({ 'a/SKILL.md': skillText({ body }), 'shared/b.md': 'shared', 'c/keep': '' });
    link(root, 'a/b.md', '../shared/b.md');
    link(root, 'a/shared', '../shared');
    link(root, 'a/dangling.md', 'gone.md');
    link(root, 'a/out.md', path.join(outside, 'private.md'));
    link(root, 'c/SKILL.md', path.join(outside, 'private.md'));
    assert.deepEqual(statesOf(read(root)), { 'b.md': 'read', 'out.md': 'leaves-repository', 'shared/b.md': 'read' });
    assert.match(messagesOf(read(root), 'missing-file').join('\n'), /^dangling\.md does not exist[^\n]*$/);
    assert.match(read(root, 'c/SKILL.md').unreadable, /leads out of the repository/);
  });

  onPosix('reads ".." after a link as the system does', () => {
    const root = repository({ 'a/SKILL.md': SKILL, 'deep/in/keep': '', 'deep/shared/r.md': 'Dover' });
    link(root, 'short', 'deep/in');
    link(root, 'a/references', '../short/../shared');
    assert.deepEqual(statesOf(read(root)), { 'references/r.md': 'read' });
  });

  onPosix('does not wait on a named pipe', () => {
    const root = repository({ 'a/SKILL.md': SKILL, 'b/keep': '' });
    execFileSync('mkfifo', ['a/pipe.md', 'b/SKILL.md'], { cwd: root });
    assert.deepEqual(statesOf(read(root)), { 'pipe.md': 'unreadable' });
    assert.equal(read(root, 'b/SKILL.md').unreadable, 'it is not a regular file');
  });

  onPosix('knows the run bit', () => {
    const root = repository({ 'a/SKILL.md': SKILL, 'a/no.sh': '', 'a/yes.sh': '' });
    fs.chmodSync(path.join(root, 'a/yes.sh'), 0o755);
    assert.deepEqual(
      [...read(root).bundle.files.values()].map(({ executable }) => executable),
      [false, true],
    );
  });

  it('stops at the limit on files, and says so', function () {
    this.timeout(30_000);
    const files = Object.fromEntries(Array.from({ length: LIMITS.bundleFiles + 1 }, (_, i) => [`a/${i}`, '']));
    const source = read(repository({ 'a/SKILL.md': SKILL, ...files }));
    assert.equal(source.bundle.files.size, LIMITS.bundleFiles);
    assert.equal(messagesOf(source, 'bundle-too-large').length, 1);
  });

  it('stops reading at the limit on bytes, and still lists the rest', () => {
    const count = LIMITS.bundleBytes / LIMITS.fileBytes;
    const files = Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`a/${i}.txt`, 'x'.repeat(LIMITS.fileBytes)]),
    );
    const { bundle } = read(repository({ 'a/SKILL.md': SKILL, ...files, 'a/z.md': 'last' }));
    assert.deepEqual([bundle.truncated, bundle.files.get('z.md').unread], [true, 'too-large']);
  });

  it('summarises it as plain data, with its repository', () => {
    const root = repository({ 'a/SKILL.md': SKILL });
    const summary = readSummary(new Files(), path.join(root, 'a/SKILL.md'));
    assert.deepEqual(structuredClone(summary), summary);
    assert.deepEqual([summary.name, path.resolve(summary.repository)], ['tide-tables', root]);
  });
});
