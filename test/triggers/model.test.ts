import assert from 'node:assert/strict';
import { report, skillgauge } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeStandIns, standIn } from '../support/stand-in.js';
import {
  choosing,
  COAST,
  described,
  LEFT,
  MOON,
  requestIn,
  rightly,
  testsText,
  TIDES_TESTS,
  WON,
} from '../support/triggers.js';

async function setUp(behave, files = {}) {
  const [model, folder, options] = [
    await standIn(behave),
    tempFolder({ ...COAST, ...files }),
    { env: { SKILLGAUGE_CACHE: tempFolder() } },
  ];
  const flags = `--judge --model reader --base-url ${model.url}`;
  return {
    calls: model.calls,
    folder,
    run: (command = 'test') => report(folder, `${command} ${flags}`, options),
    print: (command) => skillgauge(folder, `${command} ${flags}`, options),
  };
}
const passedIn = ({ tests, status }) => [status, ...tests.map(({ passed }) => passed)];

describe("a model's run of trigger tests", () => {
  afterEach(closeStandIns);

  it('passes on right answers, says what it sends, and sends nothing twice', async () => {
    const { run, calls, folder } = await setUp(rightly);
    const first = await run();
    assert.deepEqual([...passedIn(first), calls.length], [0, true, true, true, 9]);
    assert.match(first.stderr, /^Sending 3 requests, about [\d,]+ tokens, to reader/);
    const second = await run();
    assert.deepEqual([second.tests, second.stderr, calls.length], [first.tests, '', 9]);
    writeFiles(folder, { [MOON]: described('moon', 'Gives the phases.') });
    await run();
    assert.equal(calls.length, 18);
  });

  it('shows the same listing first every time, and never the answer, a body or a folder', async () => {
    const { run, calls, folder } = await setUp(rightly, { 'skills/knots/evals/a.json': testsText([LEFT, true]) });
    await run();
    const starts = new Set(calls.map((call) => call.system + call.user.slice(0, -requestIn(call).length)));
    assert.deepEqual([starts.size, calls.length], [1, 9]);
    assert.match(calls[0].user, /- knots: Teaches.*\n- moon: .*\n- tides: /);
    assert.ok(
      calls.every(
        ({ body }) => !new RegExp(`should_trigger|range is small|temperature|${folder}`).test(JSON.stringify(body)),
      ),
    );
  });

  it("marks the listing for Anthropic's cache", async () => {
    const { run, calls } = await setUp(rightly);
    assert.equal((await run('test --provider anthropic')).status, 0);
    assert.deepEqual(
      calls[0].user.map((part) => [part.text.includes('- moon'), !!part.cache_control]),
      [
        [true, true],
        [false, false],
      ],
    );
  });

  it('fails on wrong answers, and says who took the request', async () => {
    const { run, print } = await setUp((call) => call.say(choosing(requestIn(call) === LEFT ? 'tides' : 'moon')));
    assert.deepEqual(passedIn(await run()), [1, false, false, false]);
    assert.match(
      (await print('test')).stdout,
      /missed: reader chose moon in 3 of 3[^]*false fire[^]*moon +took 2 of +tides[^]*0 of 2 hits, 1 false fire in 1/,
    );
    assert.match((await print('test -f junit')).stdout, /failures="3"/);
    assert.match((await print('test -f github')).stdout, /^::error file=skills\/tides\/evals\/mine.json,line=2,/);
  });

  it('goes by the majority', async () => {
    const { run } = await setUp((call, earlier) => call.say(choosing(earlier === 0 ? '(none)' : 'tides')), {
      [TIDES_TESTS]: testsText([WON, true]),
    });
    const [{ passed, choice }] = (await run()).tests;
    assert.deepEqual([passed, choice.picks], [true, [null, 'tides', 'tides']]);
  });

  const faults = {
    'an answer that cannot be read': [(call) => call.say('Hmm, {maybe'), /could not be read/],
    "an unknown skill's name": [(call) => call.say(choosing('weather')), /"weather", which is not in the listing/],
    'an outage': [(call) => call.fail(503, 'Down'), /503/],
  };
  for (const [title, [behave, reason]] of Object.entries(faults))
    it(`neither passes nor fails on ${title}, and asks again later`, async () => {
      let isMended = false;
      const { run } = await setUp((call) => (isMended ? rightly : behave)(call));
      const failed = await run();
      assert.deepEqual(passedIn(failed), [2, undefined, undefined, undefined]);
      assert.match(failed.tests[0].choice.notRun, reason);
      isMended = true;
      assert.deepEqual(passedIn(await run()), [0, true, true, true]);
    });

  it("cuts the listing to the host's budget", async () => {
    const long = Array.from({ length: 12 }, (_, i) => [
      `skills/a${i}/SKILL.md`,
      described(`a${i}`, 'Sails far. '.repeat(80)),
    ]);
    const { run, calls } = await setUp((call) => call.say(choosing('(none)')), Object.fromEntries(long));
    const { tests, stderr } = await run();
    assert.match(calls[0].user, /^- tides$/m);
    assert.match(stderr, /room for 8,000/);
    assert.equal(tests[0].cut, true);
  });

  it('sends nothing unasked past 25 requests', async () => {
    const many = testsText(...Array.from({ length: 26 }, (_, i): [string, boolean] => [`tide ${i}`, true]));
    const { print, calls } = await setUp(rightly, { [TIDES_TESTS]: many });
    const { status, stderr } = await print('test');
    assert.deepEqual([status, calls.length], [2, 0]);
    assert.match(stderr, /26 requests.*--yes/);
  });

  it('serves try, beside the word match', async () => {
    const { run } = await setUp(rightly);
    const [{ candidates, choice }] = (await run('try moonlight --runs 1')).requests;
    assert.deepEqual(
      [candidates[0].name, choice],
      ['moon', { model: 'reader', picks: ['tides'], runs: 1, skill: 'tides' }],
    );
  });
});
