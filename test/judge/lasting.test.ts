import assert from 'node:assert/strict';
import { REQUESTS } from '../../shared/src/protocol.js';
import { SECRET } from '../lsp/fixtures.js';
import { report } from '../support/cli.js';
import { reportOf } from '../support/examples.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeEditors, Editor, startEditor } from '../support/lsp.js';
import { closeStandIns, schemaIn, standIn } from '../support/stand-in.js';
import { TIDES } from '../support/tides.js';

const FILE = 'tide-tables/SKILL.md';
const WHOLE = { range: { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } } };
const MARKS = ['Activation', 'Expert', 'Redundant'];
const REWORDED = TIDES.replace('which day', 'what day');
/** Without its pitfalls' longest line. */
const SHORTENED = TIDES.replace(/^- Never use.*\n/m, '');
const REWRITTEN = TIDES.slice(0, TIDES.indexOf('## What goes wrong'));

/** Two thirds of each scale, so that a score has room to move both ways. */
function middling(call, marks) {
  const [answer, asked] = [JSON.parse(call.text({ marks })), schemaIn(call.system).properties.scores.properties];
  for (const [key, { properties }] of Object.entries(asked))
    answer.scores[key].score = Math.round((2 * properties.score.maximum) / 3);
  call.say(JSON.stringify(answer));
}

async function judged({ text = TIDES, behave = (call) => middling(call, MARKS), all = false } = {}) {
  const { url, calls } = await standIn(behave);
  const env = {
    SKILLGAUGE_CACHE: tempFolder(),
    SKILLGAUGE_PROVIDER: 'openai',
    SKILLGAUGE_MODEL: 'reader',
    OPENAI_BASE_URL: url,
  };
  const editor = await startEditor({ [FILE]: text }, { env });
  editor.open(FILE);
  await editor.request(REQUESTS.judge, { uri: editor.uri(FILE), choice: {}, all });
  return { editor, env, calls };
}

async function shownIn(editor, text?) {
  if (text) editor.change(FILE, text);
  const [, , total, , ...dimensions] = await editor.lensTitles(FILE);
  const hints = (await editor.ask('inlayHint', FILE, WHOLE)).slice(2);
  const { result } = await editor.request(REQUESTS.scorecard, { uri: editor.uri(FILE) });
  return {
    total,
    score: Number(/(\d+)\/120/.exec(total)[1]),
    state: dimensions.pop(),
    dimensions: dimensions.filter((title) => title !== 'Add requests'),
    /** The model's own: an estimated one has a tilde. */
    marks: hints.map(({ label }) => / · (\w+)$/.exec(label)?.[1]),
    totals: Object.fromEntries(Object.entries(result.scores).map(([rubric, { score }]) => [rubric, score])),
  };
}

async function restarted({ editor, env }, text) {
  closeEditors();
  const later = new Editor(writeFiles(editor.folder, { [FILE]: text }), { env });
  await later.initialize();
  later.open(FILE);
  return later;
}

const estimateOf = (text) => reportOf({ text }).score().score;

describe('a judgment, after edits', () => {
  afterEach(() => [closeEditors(), closeStandIns()]);

  it("moves by the estimate's change, is marked as adjusted, and is exact again on undo", async () => {
    const { editor, calls } = await judged();
    const exact = await shownIn(editor);
    assert.deepEqual([exact.total, exact.state], [`judge ${exact.score}/120 · B`, 'Judged by reader']);

    // The tags are measured, so this edit moves the estimate whatever the weights are.
    const untagged = REWORDED.replace(/^metadata:\n.*\n/m, '');
    for (const text of [REWORDED, SHORTENED, untagged]) {
      const { total, score, dimensions, state } = await shownIn(editor, text);
      assert.match(total, /^judge ≈\d+\/120 adjusted · \w$/);
      assert.deepEqual([dimensions.length, dimensions.filter((title) => !title.includes('≈'))], [8, []]);
      assert.equal(state, `Adjusted for your edits from ${exact.score}/120 by reader · Judge again`);
      // Each total is rounded by itself.
      const [moved, expected] = [score - exact.score, estimateOf(text) - estimateOf(TIDES)];
      assert.ok(Math.abs(moved - expected) <= 1, `moved by ${moved}, and the estimate by ${expected}`);
    }
    assert.ok((await shownIn(editor, untagged)).score < (await shownIn(editor, REWORDED)).score);

    assert.deepEqual(await shownIn(editor, TIDES), exact);
    assert.equal(calls.length, 1);
  });

  it("keeps the model's mark on a section that is unchanged, also where it has moved", async () => {
    const { editor } = await judged();
    assert.deepEqual((await shownIn(editor)).marks, MARKS);
    assert.deepEqual((await shownIn(editor, REWORDED)).marks, ['Activation', 'Expert', undefined]);
    assert.deepEqual((await shownIn(editor, SHORTENED)).marks, ['Activation', undefined, 'Redundant']);
    const [opening, steps, ...rest] = TIDES.split(/^(?=## )/m);
    const moved = [opening, ...rest, '\n', steps].join('');
    assert.deepEqual((await shownIn(editor, moved)).marks, ['Expert', 'Redundant', 'Activation']);
  });

  // One of the two is far from the estimated marks, whichever those are.
  for (const mark of ['Expert', 'Redundant'])
    it(`does not jump in any rubric when sections lose the mark ${mark} to a comma`, async () => {
      const { editor } = await judged({ behave: (call) => call.answer({ marks: [mark] }), all: true });
      const { totals: exact } = await shownIn(editor);
      const twice = TIDES.replace('port, and', 'port and').replace('Southampton,', 'Southampton');
      for (const text of [TIDES.replace('launch and', 'launch, and'), twice, twice.replace('cover,', 'cover')]) {
        const { totals } = await shownIn(editor, text);
        assert.ok(Math.abs(totals.judge - exact.judge) <= 2, `${exact.judge} became ${totals.judge}`);
        assert.deepEqual([totals.audit, totals.evaluator], [exact.audit, exact.evaluator]);
      }
    });

  it('gives way to estimates once over a third of the text has changed, and says so', async () => {
    const { editor } = await judged();
    const exact = await shownIn(editor);
    const { total, score, state, dimensions, marks } = await shownIn(editor, REWRITTEN);
    assert.match(total, /^judge ~\d+\/120 \(\d+–\d+\)/);
    assert.deepEqual([score, marks], [estimateOf(REWRITTEN), [undefined]]);
    assert.doesNotMatch(dimensions.join(), /≈/);
    assert.match(state, new RegExp(`^Estimated again: over a third of the text has changed since ${exact.score}/120`));
    assert.deepEqual(await shownIn(editor, TIDES), exact);
  });

  it('is adjusted in the same way after a restart', async () => {
    const session = await judged();
    const [exact, adjusted] = [await shownIn(session.editor), await shownIn(session.editor, SHORTENED)];
    const later = await restarted(session, SHORTENED);
    assert.deepEqual(await shownIn(later), adjusted);
    assert.match((await shownIn(later, REWRITTEN)).state, /over a third/);
    assert.deepEqual(await shownIn(later, TIDES), exact);
    assert.equal(session.calls.length, 1);
  });

  it('is the one last asked for after a restart, though that one came from the store', async () => {
    const session = await judged();
    const ask = (model) => session.editor.request(REQUESTS.judge, { uri: session.editor.uri(FILE), choice: { model } });
    await ask('other');
    session.editor.change(FILE, REWORDED);
    await ask('other');
    session.editor.change(FILE, TIDES);
    await ask('reader');
    assert.equal((await shownIn(await restarted(session, TIDES))).state, 'Judged by reader');
    assert.match((await shownIn(await restarted(session, SHORTENED))).state, /^Adjusted .* by reader/);
    assert.equal(session.calls.length, 3);
  });

  it('is the one that the command line last asked for, though the editor has shown it before', async () => {
    const { editor, env } = await judged();
    await editor.request(REQUESTS.judge, { uri: editor.uri(FILE), choice: { model: 'other' } });
    await report(editor.folder, 'score --judge', { env });
    editor.save(FILE);
    assert.equal((await shownIn(editor)).state, 'Judged by reader');
  });

  it('keeps the mark of a section with a secret in it, which is stored masked', async () => {
    const withSecret = (text) => text.replace('the depth that', `the depth, with ${SECRET}, that`);
    const later = await restarted(await judged({ text: withSecret(TIDES) }), withSecret(REWORDED));
    assert.deepEqual((await shownIn(later)).marks, ['Activation', 'Expert', undefined]);
  });

  it('counts in no gate', async () => {
    let isDown = false;
    const { editor, env } = await judged({ behave: (call) => (isDown ? call.fail(400, 'Down.') : call.answer()) });
    const gate = (flags = '') => report(editor.folder, `check --min-score 119 ${flags}`.trim(), { env });
    assert.equal((await gate('--judge')).status, 0);

    isDown = true;
    assert.ok((await shownIn(editor, REWORDED)).score > estimateOf(REWORDED));
    editor.save(FILE);
    for (const { status, skills } of [await gate(), await gate('--judge')]) {
      const { basis, adjusted, score } = skills[0].scores.judge;
      assert.deepEqual([status, basis, !!adjusted, score], [1, 'estimated', false, estimateOf(REWORDED)]);
    }
  });
});
