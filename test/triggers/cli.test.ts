import assert from 'node:assert/strict';
import { report, skillgauge, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { COAST, described, LOST, MOON, testsText, TIDES, TIDES_TESTS, WON } from '../support/triggers.js';

describe('skillgauge try', () => {
  const folder = tempFolder(COAST);
  const tried = async (...requests) =>
    JSON.parse((await skillgauge(folder, ['try', '-f', 'json', ...requests])).stdout).requests;

  it('ranks each request, with its words and what a description lacks', async () => {
    const [won, lost, none] = await tried(WON, 'neaps range this week', 'zzz');
    const [{ name, path, words }] = won.candidates;
    assert.deepEqual([won.clear, name, path, words], [true, 'tides', TIDES, ['high', 'water', 'harbour']]);
    assert.deepEqual([lost.candidates[0].name, lost.lacking], ['moon', { name: 'tides', words: ['neaps', 'range'] }]);
    assert.deepEqual([none.clear, none.candidates], [false, []]);
  });

  it('says that a word match is a guess, and keeps a request as text', async () => {
    const { stdout, status } = await skillgauge(folder, ['try', 'high water\n::error::x \x1B[2J']);
    assert.equal(status, 0);
    assert.match(stdout, /tides leads clearly[^]*A word match is a guess/);
    assert.ok(!stdout.includes('\x1B') && !/^\s*::/m.test(stdout));
  });

  it('refuses an empty request, and a folder without skills', async () => {
    assert.match((await skillgauge(folder, ['try', ' '])).stderr, /cannot be empty/);
    assert.equal((await skillgauge(tempFolder(), ['try', 'tides'])).status, 2);
  });
});

describe('skillgauge test', () => {
  it('says who takes a request, and does not fail for it', async () => {
    const { tests, status, untested } = await report(tempFolder(COAST), 'test');
    assert.deepEqual(
      tests.map(({ file, line, match, rival, lacking, passed }) => [file, line, match, rival, lacking, passed]),
      [
        [TIDES_TESTS, 2, 'wins', undefined, undefined, undefined],
        [TIDES_TESTS, 3, 'loses', 'moon', ['neaps'], undefined],
        [TIDES_TESTS, 4, 'wins', 'knots', undefined, undefined],
      ],
    );
    assert.deepEqual([status, untested.length], [0, 2]);
  });

  it("finds a repository's tests by the skill's name, also for one skill", async () => {
    const one = testsText(['moonlight', true]);
    const files = [
      'evals/moon/a.json',
      'evals/moon-triggers.json',
      'evals/moon.prompts.csv',
      'evals/triggers/moon.json',
    ];
    const texts = files.map((file) => [
      file,
      file.endsWith('csv') ? 'id,should_trigger,prompt\n1,true,moonlight\n' : one,
    ]);
    const others = {
      'evals/moon-dust.json': one,
      'evals/evals.json': '{"skill_name":"moon","evals":[{"prompt":"phases"}]}',
    };
    const { tests } = await report(tempRepository({ ...COAST, ...Object.fromEntries(texts), ...others }), 'test moon');
    assert.deepEqual(new Set(tests.map(({ file }) => file)), new Set([...files, 'evals/evals.json']));
  });

  it('names the file and line of a broken test, and runs the others', async () => {
    const folder = tempFolder({ ...COAST, 'skills/moon/evals/a.json': '[\n{"query": "a" "should_trigger": true}]' });
    const { tests, stderr, status } = await report(folder, 'test');
    assert.deepEqual([tests.length, status], [3, 2]);
    assert.match(stderr, /skills\/moon\/evals\/a.json:2: .*comma/);
  });

  it("lists what a branch's description took from another skill", async () => {
    const folder = tempRepository(COAST);
    assert.deepEqual((await report(folder, 'test --changed')).tests, []);
    writeFiles(folder, { [MOON]: described('moon', 'Finds high water in a harbour for a week.') });
    const { tests } = await report(folder, 'test --changed');
    assert.deepEqual(
      tests.map(({ request, before, rival }) => [request, before, rival]),
      [[WON, 'wins', 'moon']],
    );
    assert.match((await skillgauge(folder, 'test --changed')).stdout, /with moon \(was won\)/);
  });

  it('writes a lost word match as a notice, and as skipped', async () => {
    const folder = tempFolder(COAST);
    assert.match(
      (await skillgauge(folder, 'test -f github')).stdout,
      new RegExp(`^::notice file=${TIDES_TESTS},line=3,.*${LOST}`),
    );
    assert.match((await skillgauge(folder, 'test -f junit')).stdout, /failures="0" errors="0" skipped="3"/);
  });
});
