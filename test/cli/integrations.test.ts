import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { brokenLink, ENVIRONMENT, PROJECT, read, skill, skillgauge, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';

const withOneBroken = () =>
  writeFiles(
    tempRepository({ 'my skills/tides/SKILL.md': skill('tides'), 'my skills/winds/SKILL.md': skill('winds') }),
    {
      'my skills/tides/SKILL.md': skill('tides', brokenLink()),
    },
  );

describe('the GitHub Action', () => {
  const { steps } = parse(read(PROJECT, 'action.yml')).runs;

  function runAction(cwd, inputs) {
    const { run, env } = steps.at(-1);
    const values = Object.entries(env).map(([name, expression]) => [
      name,
      inputs[/inputs\.([\w-]+)/.exec(expression)[1]] ?? '',
    ]);
    const temp = tempFolder({ summary: '' });
    const runner = { ...ENVIRONMENT, GITHUB_ACTION_PATH: PROJECT, GITHUB_STEP_SUMMARY: path.join(temp, 'summary') };
    const result = spawnSync('bash', ['-eo', 'pipefail', '-c', run], {
      cwd,
      encoding: 'utf8',
      env: { ...runner, ...Object.fromEntries(values) },
    });
    return { ...result, summary: read(temp, 'summary') };
  }

  it('annotates, summarises, writes SARIF and fails', () => {
    const root = withOneBroken();
    const inputs = {
      targets: 'my skills\n',
      changed: 'true',
      base: 'main',
      args: '--host codex',
      'sarif-file': 'out.sarif',
    };
    const { status, stdout, summary } = runAction(root, inputs);
    assert.equal(status, 1);
    assert.match(stdout, /^::error file=my skills\/tides\/SKILL.md/);
    assert.match(summary, /in 1 changed skill/);
    assert.equal(JSON.parse(read(root, 'out.sarif')).version, '2.1.0');
  });

  it('takes no input for a command', () => {
    const root = withOneBroken();
    for (const { run } of steps) assert.doesNotMatch(run, /\$\{\{/);
    assert.equal(
      runAction(root, { targets: '$(touch ran)', changed: 'true', base: '`touch ran`', args: ';touch ran' }).status,
      2,
    );
    assert.ok(!fs.existsSync(path.join(root, 'ran')));
  });
});

describe('the pre-commit hooks', () => {
  it('each fail on a broken skill', async () => {
    const root = withOneBroken();
    await Promise.all(
      parse(read(PROJECT, '.pre-commit-hooks.yaml')).map(async ({ entry, pass_filenames: takesFiles = true }) => {
        const { status, stdout } = await skillgauge(root, [
          ...entry.split(' ').slice(1),
          ...(takesFiles ? ['my skills/tides/SKILL.md'] : []),
        ]);
        assert.equal(status, 1);
        assert.doesNotMatch(stdout, /winds/);
      }),
    );
  });
});
