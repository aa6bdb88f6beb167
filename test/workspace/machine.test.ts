import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { gatherMachineFacts } from '../../server/src/workspace/machine/index.js';
import { findOnPath } from '../../server/src/workspace/machine/path.js';
import { findingsOf, reportOf, skillOf } from '../support/examples.js';
import { tempFolder } from '../support/folders.js';
import { script, shell } from '../support/variants.js';

const withFacts = async (example, signal?) => ({
  ...example,
  machine: await gatherMachineFacts(skillOf(example), signal),
});
const found = (id, example) => findingsOf(id, example, { rubric: 'checklist' });
const linted = async (example) =>
  found('shellcheck-warning', await withFacts(example)).map(
    ({ message, text }) => `${/SC\d+/.exec(message)?.[0]} ${text}`,
  );
const checkOf = (id, example) =>
  reportOf(example)
    .score('checklist')
    .details.checks.find((check) => check.id === id);

/** Runs with a PATH of one folder that holds these programs. */
async function withPrograms(programs, run) {
  const folder = tempFolder(programs);
  for (const name of Object.keys(programs))
    fs.chmodSync(path.join(folder, name), name.endsWith('-data') ? 0o644 : 0o755);
  const { PATH } = process.env;
  process.env.PATH = folder;
  try {
    await run(folder);
  } finally {
    process.env.PATH = PATH;
  }
}

describe('machine facts with the real shellcheck', () => {
  before(async function () {
    if (!(await findOnPath('shellcheck'))) this.skip();
  });

  it('lints scripts, also those saved with CRLF', async () => {
    assert.deepEqual(await linted({ files: { 'scripts/a.sh': '#!/bin/bash\r\ncd "$1"\r\nls\r\n' } }), [
      'SC2164 cd "$1"',
    ]);
  });

  it('turns code points into offsets', async () => {
    assert.deepEqual(await linted({ body: shell('\techo "🌊🌊"; rm $(cat list)') }), ['SC2046 $(cat list)']);
  });

  it('lets no placeholder hide or cause a finding', async () => {
    const blanks = [
      'rm <file>',
      'tides --port {name} [--all] </tmp/out> {{ depth }}',
      'for p in <ports>; do echo "$p"; done',
    ];
    assert.deepEqual(await linted({ body: shell(...blanks) }), []);
    assert.deepEqual(await linted({ body: shell(...blanks, 'rm $(cat list)') }), ['SC2046 $(cat list)']);
  });

  it('reads a block as an excerpt, and only the commands of a transcript', async () => {
    assert.deepEqual(await linted({ body: `${shell('cd $work', 'PORT=1')}\n${shell('$ tides', "it's (high")}` }), []);
  });

  it("ignores a skill's own settings for shellcheck", async () => {
    const files = { ...script('a.sh', '#!/bin/bash', 'cd "$2"', 'ls').files, '.shellcheckrc': 'disable=all' };
    assert.deepEqual(await linted({ files }), ['SC2164 cd "$2"']);
  });

  it('keeps what it knows of a block through an edit elsewhere', async () => {
    const { machine, body } = await withFacts({ body: shell('rm $(cat list)') });
    assert.deepEqual(
      found('shellcheck-warning', { machine, body: `A new line.\n\n${body}` }).map(({ text }) => text),
      ['$(cat list)'],
    );
    assert.equal(checkOf('S05', { machine, body: shell('ls') }).reason, 'shellcheck has not seen the latest edit');
  });

  it('stops when it is cancelled', async () => {
    const example = await withFacts({ body: shell('ls -l') }, AbortSignal.abort());
    assert.equal(checkOf('S05', example).reason, 'shellcheck was cancelled');
  });
});

describe('machine facts', () => {
  before(function () {
    if (process.platform === 'win32') this.skip();
  });

  it('skip S05 with the reason when shellcheck is absent', () =>
    withPrograms({}, async () => {
      const example = await withFacts({ body: shell('ls') });
      assert.deepEqual(checkOf('S05', example), { id: 'S05', status: 'skip', reason: 'shellcheck is not installed' });
    }));

  it('skip S05 with the reason when shellcheck is broken', () =>
    withPrograms({ shellcheck: '#!/bin/sh\necho "no such format" >&2\nexit 4\n' }, async () => {
      const example = await withFacts({ body: shell('ls -a') });
      assert.equal(checkOf('S05', example).reason, 'shellcheck failed (no such format)');
    }));

  it('look commands up without running them', () =>
    withPrograms({ tides: '#!/bin/sh\n: > "$0.ran"\n', 'tides-data': '' }, async (folder) => {
      const body = shell(
        'cd charts && tides fetch | tides-data',
        'greet() { echo hello; }; greet',
        'brew install tides',
        'fix(chart): commit messages are no commands',
        'command -v ebb',
      );
      const missing = found('command-not-installed', await withFacts({ body }));
      assert.deepEqual(
        missing.map(({ text }) => text),
        ['tides-data', 'command -v ebb'],
      );
      assert.equal(fs.existsSync(path.join(folder, 'tides.ran')), false);
    }));

  it('ignore relative entries of PATH', () =>
    withPrograms({ tides: '' }, async (folder) => {
      process.env.PATH = path.relative(process.cwd(), folder);
      assert.equal(await findOnPath('tides'), undefined);
    }));
});
