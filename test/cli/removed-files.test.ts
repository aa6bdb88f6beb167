import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { commitAll, git, report, skill, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { HARBOUR, KNOTS, PILOT, SAIL } from '../support/plugins.js';

const READER = 'harbour/agents/chart-reader.md';
const FILES = {
  ...HARBOUR,
  [KNOTS]: skill('knots', '\nHand the chart to `chart-reader`.\n'),
  [SAIL]: 'Ask `chart-reader` first.\n',
  [READER]: HARBOUR[PILOT].replace('pilot', 'chart-reader'),
};

async function leftoversIn(folder, more = '', env = {}) {
  const run = await report(folder, `check${more}`, { env });
  const findings = [...run.skills.flatMap((each) => each.findings), ...run.findings];
  return findings.filter(({ rule }) => rule === 'leftover-reference').map(({ file }) => file);
}

describe('a file that git knows of and that is gone', () => {
  it('is known once it is deleted, staged and committed', async () => {
    const folder = tempRepository(FILES);
    assert.deepEqual(await leftoversIn(folder), []);
    fs.rmSync(path.join(folder, READER));
    assert.deepEqual(await leftoversIn(folder), [KNOTS, SAIL]);
    git(folder, 'add', '--all');
    assert.deepEqual(await leftoversIn(folder), [KNOTS, SAIL]);
    commitAll(folder);
    assert.deepEqual(await leftoversIn(folder), [KNOTS, SAIL]);
  });

  it('is a warning until that is committed, and then info where nothing orders its use', async () => {
    const [folder, env] = [tempRepository(FILES), { SKILLGAUGE_CACHE: tempFolder() }];
    const severities = async () =>
      (await report(folder, 'check', { env })).skills.flatMap(({ findings }) =>
        findings.flatMap(({ rule, severity }) => (rule === 'leftover-reference' ? severity : [])),
      );
    git(folder, 'rm', READER);
    assert.deepEqual(await severities(), ['warning']);
    commitAll(folder);
    assert.deepEqual(await severities(), ['info']);
  });

  it('makes a stored result out of date, and so does its return', async () => {
    const [folder, env] = [tempRepository(FILES), { SKILLGAUGE_CACHE: tempFolder() }];
    assert.deepEqual(await leftoversIn(folder, '', env), []);
    fs.rmSync(path.join(folder, READER));
    assert.deepEqual(await leftoversIn(folder, '', env), [KNOTS, SAIL]);
    writeFiles(folder, FILES);
    assert.deepEqual(await leftoversIn(folder, '', env), []);
  });

  it('is reported in changed mode in the files that the branch left alone', async () => {
    const folder = tempRepository(FILES);
    git(folder, 'checkout', '-b', 'tidy');
    git(folder, 'rm', READER);
    commitAll(folder);
    assert.deepEqual(await leftoversIn(folder, ' --changed --base main'), [KNOTS, SAIL]);
  });

  it('is reported in changed mode where its folder went with it', async () => {
    const page = 'skills/tides/references/time-zones.md';
    const folder = tempRepository({
      'skills/tides/SKILL.md': skill('tides', '\nGo by time-zones.md.\n'),
      [page]: 'UTC.',
    });
    git(folder, 'rm', page);
    assert.deepEqual(await leftoversIn(folder, ' --changed --base main'), ['skills/tides/SKILL.md']);
  });

  it('is not one that a sparse checkout leaves out', async () => {
    const folder = tempRepository(FILES);
    git(folder, 'update-index', '--skip-worktree', READER);
    fs.rmSync(path.join(folder, READER));
    assert.deepEqual(await leftoversIn(folder), []);
  });

  it('is unknown before the first commit', async () => {
    const folder = tempFolder(FILES);
    git(folder, 'init');
    git(folder, 'add', '--all');
    fs.rmSync(path.join(folder, READER));
    assert.deepEqual(await leftoversIn(folder), []);
  });

  it("is asked for without running a program that the repository's config names", async () => {
    const folder = tempRepository(FILES);
    git(folder, 'rm', READER);
    commitAll(folder);
    const signed = git(folder, 'cat-file', 'commit', 'HEAD').replace(
      '\n\n',
      '\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n',
    );
    const outside = tempFolder({ commit: signed });
    fs.writeFileSync(path.join(outside, 'gpg'), `#!/bin/sh\ntouch "${outside}/ran"\n`, { mode: 0o755 });
    git(folder, 'update-ref', 'HEAD', git(folder, 'hash-object', '-t', 'commit', '-w', `${outside}/commit`).trim());
    git(folder, 'config', 'gpg.program', path.join(outside, 'gpg'));
    git(folder, 'config', 'log.showSignature', 'true');
    assert.deepEqual(await leftoversIn(folder), [KNOTS, SAIL]);
    assert.ok(!fs.existsSync(path.join(outside, 'ran')));
    git(folder, 'log', '-1');
    assert.ok(fs.existsSync(path.join(outside, 'ran')));
  });
});
