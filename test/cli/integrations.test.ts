import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { brokenLink, ENVIRONMENT, PROJECT, read, skill, commitAll, git, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeStandIns, standIn } from '../support/stand-in.js';

const withOneBroken = () =>
  writeFiles(
    tempRepository({ 'my skills/tides/SKILL.md': skill('tides'), 'my skills/winds/SKILL.md': skill('winds') }),
    {
      'my skills/tides/SKILL.md': skill('tides', brokenLink()),
    },
  );

describe('the GitHub Action', () => {
  const { steps } = parse(read(PROJECT, 'action.yml')).runs;

  async function runAction(cwd, inputs, event?) {
    const { run, env } = steps.at(-1);
    const values = Object.entries(env).map(([name, expression]) => [
      name,
      inputs[/inputs\.([\w-]+)/.exec(expression)[1]] ?? '',
    ]);
    const temp = tempFolder({ summary: '', event: JSON.stringify(event ?? {}) });
    const runner = { ...ENVIRONMENT, GITHUB_ACTION_PATH: PROJECT, GITHUB_STEP_SUMMARY: path.join(temp, 'summary') };
    const pushed = event && { GITHUB_EVENT_NAME: 'push', GITHUB_EVENT_PATH: path.join(temp, 'event') };
    const child = spawn('bash', ['-eo', 'pipefail', '-c', run], {
      cwd,
      env: { ...runner, ...pushed, ...Object.fromEntries(values) },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    return { status, stdout, summary: read(temp, 'summary') };
  }

  it('annotates, summarises, writes SARIF and fails', async () => {
    const root = withOneBroken();
    const inputs = {
      targets: 'my skills\n',
      changed: 'true',
      base: 'main',
      args: '--host codex',
      'sarif-file': 'out.sarif',
    };
    const { status, stdout, summary } = await runAction(root, inputs);
    assert.equal(status, 1);
    assert.match(stdout, /^::error file=my skills\/tides\/SKILL.md/);
    assert.match(summary, /in 1 changed skill/);
    assert.equal(JSON.parse(read(root, 'out.sarif')).version, '2.1.0');
  });

  it('asks a model once for all three formats', async () => {
    const { url, calls } = await standIn();
    const inputs = {
      targets: 'my skills/winds',
      args: `--judge --model reader --base-url ${url}`,
      'sarif-file': 'out.sarif',
    };
    const { status } = await runAction(withOneBroken(), inputs).finally(closeStandIns);
    assert.deepEqual([status, calls.length], [0, 1]);
  });

  it('checks a push to the default branch against the commit before it, or else whole', async () => {
    const root = withOneBroken();
    const before = git(root, 'rev-parse', 'HEAD').trim();
    commitAll(root);
    for (const [event, checked] of [
      [{ before }, /in 1 changed skill/],
      [{ before: '0'.repeat(40) }, /in 2 skills/],
      [undefined, /in 2 skills/],
    ] as const) {
      const { status, summary } = await runAction(root, { changed: 'true', base: 'main' }, event);
      assert.equal(status, 1);
      assert.match(summary, checked);
    }
  });

  it('takes no input for a command', async () => {
    const root = withOneBroken();
    for (const { run } of steps) assert.doesNotMatch(run, /\$\{\{/);
    assert.equal(
      (await runAction(root, { targets: '$(touch ran)', changed: 'true', base: '`touch ran`', args: ';touch ran' }))
        .status,
      2,
    );
    assert.ok(!fs.existsSync(path.join(root, 'ran')));
  });
});
