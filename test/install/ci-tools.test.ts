// The hooks under the real pre-commit, and the Action under actionlint.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { findTool } from '../editors/support/tools.js';
import { brokenLink, commitAll, git, PROJECT, read, skill, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { env, snapshot } from './support.js';

describe('the hooks under pre-commit', () => {
  const [TIDES, NOTES] = ['my skills/tides/SKILL.md', 'my skills/tides/references/notes.md'];
  const SOUND = {
    [TIDES]: skill('tides', brokenLink('notes.md')),
    [NOTES]: '# Notes\n\nHigh water is later each day.\n',
  };
  const store = tempFolder();
  let config;
  before(() => {
    const repo = snapshot();
    const hooks = ['skillgauge', 'skillgauge-changed'].map((id) => ({ id, language_version: 'system' }));
    config = {
      '.pre-commit-config.yaml': stringify({ repos: [{ repo, rev: git(repo, 'rev-parse', 'HEAD').trim(), hooks }] }),
    };
  });

  function hook(folder, ...args) {
    const options = {
      cwd: folder,
      encoding: 'utf8',
      env: { ...env, PRE_COMMIT_HOME: store, SKILLGAUGE_CACHE: tempFolder() },
    } as const;
    const { status, stdout } = spawnSync(findTool('pre-commit'), ['run', ...args], options);
    return `${status} ${stdout}`;
  }
  function staged(folder, files) {
    git(writeFiles(folder, files), 'add', '--', ...Object.keys(files));
    return folder;
  }

  it('pass a sound first commit, and fail a broken one', () => {
    const folder = tempFolder();
    git(folder, 'init');
    assert.match(hook(staged(folder, { ...config, ...SOUND })), /^0 /);
    assert.match(hook(staged(folder, { [TIDES]: skill('tides', brokenLink()) })), /^1 [^]*absent.md[^]*absent.md/);
  });

  it('leave an untracked draft alone', () => {
    const folder = writeFiles(tempRepository({ ...config, ...SOUND }), {
      'draft/SKILL.md': skill('draft', brokenLink()),
    });
    assert.match(hook(staged(folder, { 'README.md': 'Tides.' })), /^0 /);
  });

  it('see a commit that only deletes a file that a skill needs', () => {
    const folder = tempRepository({ ...config, ...SOUND });
    git(folder, 'rm', NOTES);
    assert.match(hook(folder, 'skillgauge-changed'), /^1 [^]*missing-file/);
  });

  it('check everything with --all-files', () => {
    const folder = tempRepository({ ...config, ...SOUND });
    fs.rmSync(path.join(folder, NOTES));
    assert.match(hook(commitAll(folder), 'skillgauge-changed'), /^0 /);
    assert.match(hook(folder, 'skillgauge-changed', '--all-files'), /^1 [^]*missing-file/);
  });
});

describe('the Action under actionlint', () => {
  const text = read(PROJECT, 'action.yml');
  const { inputs, runs } = parse(text);
  const lint = (workflow) => {
    const folder = tempRepository({ 'action.yml': text, '.github/workflows/a.yml': stringify(workflow) });
    const { status, stdout } = spawnSync(findTool('actionlint'), [], { cwd: folder, encoding: 'utf8' });
    return `${status} ${stdout}`;
  };
  const job = (steps) => ({ jobs: { a: { 'runs-on': 'ubuntu-latest', steps } } });

  it('can be used with its inputs, and with no other', () => {
    const using = (given) => lint({ on: 'push', ...job([{ uses: './', with: given }]) });
    assert.equal(using(Object.fromEntries(Object.keys(inputs).map((name) => [name, 'x']))), '0 ');
    assert.match(using({ chagned: 'true' }), /^1 .*chagned/);
  });

  // actionlint reads steps only in a workflow.
  it('has sound expressions and scripts', () => {
    const typed = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: 'string' }]));
    assert.equal(lint({ on: { workflow_call: { inputs: typed } }, ...job(runs.steps) }), '0 ');
  });
});
