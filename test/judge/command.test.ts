// A stand-in program in the place of an agent's command line.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { REQUESTS } from '../../shared/src/protocol.js';
import { read, report, skill, skillgauge } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { QUOTE } from '../support/stand-in.js';
import { COAST } from '../support/triggers.js';

const PROGRAM = `const fs = require('node:fs');
const [mode, ...args] = process.argv.slice(2);
const prompt = fs.readFileSync(0, 'utf8');
fs.appendFileSync(__dirname + '/calls', JSON.stringify({ args, cwd: process.cwd(), holds: fs.readdirSync('.') }) + '\\n');
if (mode === 'fail') (console.error('Not signed in.'), process.exit(3));
else if (mode === 'hang') setInterval(() => {}, 1000);
else if (mode === 'flood') process.stdout.write('x'.repeat(2e6));
else if (mode === 'choose') console.log('{"skill": "tides"}');
else {
  const { properties } = JSON.parse(prompt.split('\\n').find((line) => line.startsWith('{"type"')));
  const quote = mode === 'invent' ? 'Nothing like this stands there.' : ${JSON.stringify(QUOTE)};
  const each = (schema, make) => schema && Object.fromEntries(Object.entries(schema.properties).map(([key, inner]) => [key, make(inner)]));
  const scores = each(properties.scores, (inner) => ({ quote, reason: 'Sound.', score: inner.properties.score.maximum }));
  const answer = { sections: each(properties.sections, () => 'Expert'), scores, findings: [], improvedDescription: '' };
  console.log('\\x1B[2mThinking\\x1B[0m\\n\`\`\`json\\n' + JSON.stringify(answer) + '\\n\`\`\`');
}`;

function setUp(files = { 'tides/SKILL.md': skill('tides') }) {
  const [folder, env] = [tempFolder({ ...files, 'my tools/agent.cjs': PROGRAM }), { SKILLGAUGE_CACHE: tempFolder() }];
  const run = async (words, command = 'score', ...more) => {
    const args = [
      command,
      '--judge',
      '--provider',
      'command',
      '--judge-command',
      `node "./my tools/agent.cjs" ${words}`,
    ];
    return JSON.parse((await skillgauge(folder, [...args, '-f', 'json', ...more], { env })).stdout);
  };
  const calls = () =>
    read(folder, 'my tools/calls')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { folder, env, run, calls };
}

describe('a program as the judging model', () => {
  afterEach(closeEditors);

  it('is run without a shell in an empty folder, and asked once for each command line', async () => {
    const { run, calls } = setUp();
    const words = `answer --tools "" '$HOME' ; *`;
    assert.equal((await run(words)).skills[0].judgment.status, 'complete');
    await run(words);
    await run('answer');
    const [{ args, cwd, holds }, ...others] = calls();
    assert.deepEqual(
      [args, holds, fs.existsSync(cwd), others.length],
      [['--tools', '', '$HOME', ';', '*'], [], false, 1],
    );
  });

  const FAULTS = {
    invent: /rejected twice/,
    fail: /ended with status 3: Not signed in\.$/,
    flood: /more than 1,000,000 bytes/,
    hang: /did not answer in/,
  };
  for (const [mode, reason] of Object.entries(FAULTS))
    it(`leaves the judgment incomplete when it does "${mode}"`, async () => {
      const { skills } = await setUp().run(mode, 'score', '--judge-timeout', mode === 'hang' ? '0.5' : '60');
      assert.equal(skills[0].judgment.status, 'incomplete');
      assert.match(skills[0].judgment.reason, reason);
    });

  it('says when it is not there, or not named', async () => {
    const { folder } = setUp();
    assert.match(
      (await report(folder, 'score --judge --no-cache --judge-command no-such-program')).skills[0].judgment.reason,
      /not found/,
    );
    assert.match((await skillgauge(folder, 'score --judge --provider command')).stderr, /Name the program/);
  });

  it("cannot be named in a repository's config", async () => {
    const { folder } = setUp({
      'tides/SKILL.md': skill('tides'),
      '.skillgauge.yaml': 'judgeCommand: node "./my tools/agent.cjs"',
    });
    assert.equal((await skillgauge(folder, 'score --judge --provider command')).status, 2);
    assert.ok(!fs.existsSync(path.join(folder, 'my tools/calls')));
  });

  it('serves trigger tests', async () => {
    const { tests } = await setUp(COAST).run('choose', 'test', '--runs', '1');
    assert.deepEqual(
      tests.map(({ passed }) => passed),
      [true, true, false],
    );
  });

  it('serves the editor', async () => {
    const { folder, env } = setUp();
    const editor = await startEditor({ 'tides/SKILL.md': skill('tides') }, { env });
    editor.open('tides/SKILL.md');
    const choice = { provider: 'command', command: `node "${path.join(folder, 'my tools/agent.cjs')}" answer` };
    await editor.request(REQUESTS.judge, { uri: editor.uri('tides/SKILL.md'), choice });
    assert.equal((await editor.lensTitles('tides/SKILL.md')).at(-1), 'Judged by node');
  });
});
