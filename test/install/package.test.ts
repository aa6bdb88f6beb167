// Installs the package outside the checkout, in the ways that the README gives.
import assert from 'node:assert/strict';

import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, skill } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { run, snapshot } from './support.js';

const install = (cwd, ...args) => run(cwd, 'npm', 'install', '--no-audit', '--no-fund', ...args);

const CONSUMER = `import { check, checkText, type SkillResult } from 'skillgauge';
const typed: SkillResult = checkText('no frontmatter', { rubric: 'audit', hosts: ['codex'] });
const run = await check('tides', { config: false });
// @ts-expect-error The types name the rubrics.
const wrong = () => checkText('', { rubric: 'none' });
console.log(JSON.stringify([typed.findings[0]?.rule, run.skills[0]?.name, typeof wrong]));
`;

function userProject() {
  return tempFolder({ 'package.json': '{"type":"module"}', 'tides/SKILL.md': skill('tides'), 'use.ts': CONSUMER });
}

function assertCommandWorks(folder, command) {
  assert.equal(JSON.parse(run(folder, command, 'check', 'tides', '--format', 'json')).skills[0].name, 'tides');
}

function assertLibraryWorks(folder) {
  const tsc = path.join(PROJECT, 'node_modules/typescript/bin/tsc');
  run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', 'use.ts');
  assert.deepEqual(JSON.parse(run(folder, process.execPath, 'use.js')), ['missing-frontmatter', 'tides', 'function']);
}

describe('the npm tarball', () => {
  let tarball;
  let files;
  before(() => {
    const folder = tempFolder();
    const [packed] = JSON.parse(run(PROJECT, 'npm', 'pack', '--json', '--pack-destination', folder));
    tarball = path.join(folder, packed.filename);
    files = packed.files.map((file) => file.path);
  });

  it('holds what runs, the icon and the licences, and no source', () => {
    for (const file of ['dist/cli.js', 'media/icon.png', 'LICENSE', 'dist/THIRD-PARTY-LICENSES.txt'])
      assert.ok(files.includes(file), file);
    assert.deepEqual(
      files.filter((file) => !/^(dist|media|schemas|syntaxes)\/|^(README.md|LICENSE|package.json)$/.test(file)),
      [],
    );
  });

  it('gives a project the command and the typed library, and nothing else', () => {
    const folder = userProject();
    install(folder, tarball);
    assertCommandWorks(folder, path.join(folder, 'node_modules/.bin/skillgauge'));
    assertLibraryWorks(folder);
    assert.deepEqual(
      fs.readdirSync(path.join(folder, 'node_modules')).filter((name) => !name.startsWith('.')),
      ['skillgauge'],
    );
  });

  it('installs globally', () => {
    const prefix = tempFolder();
    install(prefix, '--global', '--prefix', prefix, tarball);
    assertCommandWorks(userProject(), path.join(prefix, 'bin/skillgauge'));
  });
});

describe('a git URL', () => {
  it('gives a project the command and the typed library', () => {
    const folder = userProject();
    install(folder, `git+${pathToFileURL(snapshot()).href}`);
    assertCommandWorks(folder, path.join(folder, 'node_modules/.bin/skillgauge'));
    assertLibraryWorks(folder);
  });
});
