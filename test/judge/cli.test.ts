import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { JudgmentStore } from '../../server/src/judge/store.js';
import { read, report, skill, skillgauge, start, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeStandIns, FINDING, KEY, QUOTE, REWRITE, standIn } from '../support/stand-in.js';

const skills = (...names) => Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skill(name)]));
const statuses = (run) => run.skills.map(({ judgment }) => judgment?.status);

async function setUp(files, behave?, folderWith = tempFolder) {
  const [server, folder, cache] = [await standIn(behave), folderWith(files), tempFolder()];
  const env = { OPENAI_API_KEY: KEY, OPENAI_LOG: 'debug', SKILLGAUGE_CACHE: cache };
  const flags = `--judge --provider openai --model reader --base-url ${server.url}/v1`;
  const run = (args, more = '') => report(folder, `${args} ${flags} ${more}`.trim(), { env });
  const print = (args) => skillgauge(folder, `${args} ${flags}`, { env });
  return { ...server, folder, cache, env, flags, run, print };
}

describe('--judge', () => {
  afterEach(closeStandIns);

  it('puts judged scores, findings and rewrites in each format, and the key nowhere', async () => {
    const { run, print, calls, cache } = await setUp(skills('tides'), (call) => call.answer({ findings: [FINDING] }));
    const json = await run('check');
    const [{ scores, judgment, findings }] = json.skills;
    assert.deepEqual([json.status, judgment.status, judgment.model], [0, 'complete', 'reader']);
    assert.deepEqual([scores.judge.basis, scores.audit.basis], ['judged', 'estimated']);
    assert.deepEqual(judgment.rewrites, [{ reason: FINDING.message, line: 9, before: QUOTE, after: REWRITE }]);
    const { line, column, severity, fix } = findings.find(({ rule }) => rule === 'model-finding');
    assert.deepEqual([line, column, severity, fix], [9, 4, 'info', undefined]);
    assert.match(json.stderr, /^Sending 1 skill, about [\d,]+ tokens, to reader at http:\/\/127\.0\.0\.1:\d+\.\n$/);

    for (const format of ['pretty', 'markdown', 'html']) {
      const { stdout } = await print(`score --format ${format}`);
      assert.match(
        stdout.replace('</strong>/', '/'),
        new RegExp(`[^~\\d]${scores.judge.score}/120[^]*Judged by reader`),
      );
      assert.equal(stdout.includes(REWRITE), format !== 'pretty');
    }
    assert.equal(calls.length, 1);
    const stored = fs.readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('.json'));
    assert.ok(![JSON.stringify(json), ...stored.map((name) => read(cache, name))].join().includes(KEY));
  });

  it('asks again only for other text, another rubric, another model or --no-cache', async () => {
    const { run, calls, folder } = await setUp({ ...skills('tides'), 'tides/references/ports.md': 'Dover' });
    const cost = async (...args) => {
      const before = calls.length;
      assert.deepEqual(statuses(await run(...args)), ['complete']);
      return calls.length - before;
    };
    assert.equal(await cost('score'), 1);
    writeFiles(folder, { 'tides/SKILL.md': skill('tides').replaceAll('\n', '\r\n') });
    assert.equal(await cost('score --rubric all'), 3);
    assert.equal(await cost('score --rubric metrics'), 0);
    assert.equal(await cost('score', '--model other'), 1);
    assert.equal(await cost('score --no-cache'), 1);
    writeFiles(folder, { 'tides/references/ports.md': 'Calais' });
    assert.equal(await cost('score'), 1);
  });

  it('fails check for an incomplete skill, keeps its estimates, and goes on with the others', async () => {
    const { run, folder, env, calls } = await setUp(skills('knots', 'tides'), (call) =>
      call.answer(call.user.includes('name: knots') ? { quote: 'Made up entirely.' } : {}),
    );
    const [checked, scored, plain] = [await run('check'), await run('score'), await report(folder, 'check', { env })];
    assert.deepEqual(statuses(checked), ['incomplete', 'complete']);
    assert.deepEqual([checked.status, scored.status, plain.status], [1, 0, 0]);
    assert.match(checked.gate.failures[0].message, /could not be judged.*quote is not in the skill/);
    assert.deepEqual(checked.skills[0].scores, plain.skills[0].scores);
    assert.deepEqual([statuses(plain), calls.length], [[undefined, undefined], 5]);
  });

  it('asks before sending many, sends four at a time, and resumes after an interruption', async () => {
    let isStuck = true;
    const { run, print, calls, nextCall, folder, flags, env } = await setUp(
      skills('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'),
      (call, earlier) => (earlier < 2 || !isStuck) && call.answer(),
    );
    const refused = await print('score');
    assert.deepEqual([refused.status, refused.stdout, calls.length], [2, '', 0]);
    assert.match(refused.stderr, /8 skills, about [\d,]+ tokens.*--yes/);

    const child = start(folder, `score --yes ${flags}`.split(' '), env);
    while (calls.length < 6) await nextCall();
    child.kill('SIGINT');
    await once(child, 'close');
    assert.equal(calls.length, 6);
    isStuck = false;
    assert.deepEqual(new Set(statuses(await run('score --yes'))), new Set(['complete']));
    assert.equal(calls.length, 12);
  });

  it('sets estimate against estimate in changed mode', async () => {
    const { run, folder, calls } = await setUp(
      skills('knots', 'tides'),
      (call) => call.answer({ score: 0 }),
      tempRepository,
    );
    writeFiles(folder, { 'tides/SKILL.md': `${skill('tides')}\n` });
    const {
      skills: [{ scores, change }],
      status,
    } = await run('check --fail-on-drop');
    assert.ok(scores.judge.score < change.before.judge.score);
    assert.deepEqual([status, calls.length], [0, 1]);
  });

  it('reports a judgment that it cannot store', async () => {
    const { run, cache } = await setUp(skills('tides'));
    writeFiles(cache, { judgments: 'a file' });
    const result = await run('score');
    assert.deepEqual(statuses(result), ['complete']);
    assert.match(result.stderr, /not stored/);
  });

  it("takes no endpoint from a repository's config, and none without the flag", async () => {
    const { folder, url, calls } = await setUp(skills('tides'));
    assert.equal((await skillgauge(folder, `check --model reader --base-url ${url}`)).status, 2);
    writeFiles(folder, { '.skillgauge.yaml': `model: reader\nbaseUrl: ${url}\n` });
    assert.equal((await skillgauge(folder, 'check --judge')).status, 2);
    assert.equal(calls.length, 0);
  });
});

describe('stored judgments', () => {
  const sample = read(path.join(import.meta.dirname, '../fixtures/formats'), 'judgment-v1.json');
  const open = (text) => new JudgmentStore(assert.fail, tempFolder({ 'abc/judge-1.json': text })).allOf('abc');

  it('count as absent when damaged or of a later format', () => {
    assert.deepEqual(
      [open(sample.slice(0, 200)), open(sample.replace('"formatVersion": 1', '"formatVersion": 2'))],
      [[], []],
    );
  });
});
