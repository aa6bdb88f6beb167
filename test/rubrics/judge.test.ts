import assert from 'node:assert/strict';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { readSkill } from '../../server/src/project/read-skill.js';
import { analyze } from '../../shared/src/analyze.js';

import { FAILURE_PATTERNS } from '../../shared/src/rubrics/judge/failure-patterns.js';
import { judge } from '../../shared/src/rubrics/judge/index.js';
import { dimensionsCiting, lossesOf } from '../../shared/src/rubrics/losses.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { reportOf } from '../support/examples.js';
import { dimensionsOf, estimatedAs, judgedAs, STRONG } from '../support/scores.js';

const MAXIMA = {
  'knowledge-delta': 20,
  mindset: 15,
  'anti-patterns': 15,
  specification: 15,
  'progressive-disclosure': 15,
  freedom: 15,
  pattern: 10,
  usability: 15,
};
const FULL_DESCRIPTION =
  'description: Finds safe launch windows in a tide table. Use when the user plans a kayak trip, asks when a slipway is usable, shares a harbour table, wants high water times or mentions neap tides.';

const scoreOf = (example) => reportOf(example).score('judge');
const exampleReport = (name) => analyze(parseSkill(readSkill(new Files(), path.resolve('examples', name, 'SKILL.md'))));
// Distinct lines: digits alone do not make two statements differ.
const letters = (n) => n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(`x${letters(i)}`)).join('\n');

describe('the judge rubric', () => {
  it('has the eight dimensions of its source, which add up to 120', () => {
    const scored = judgedAs('judge', MAXIMA);
    assert.deepEqual(Object.entries(dimensionsOf(scored)), Object.entries(MAXIMA));
    assert.deepEqual([scored.score, scored.max], [120, 120]);
  });

  for (const [total, verdict, passed] of [
    [96, 'A', true],
    [95, 'B', true],
    [78, 'B', true],
    [77, 'C', true],
    [60, 'C', true],
    [59, 'D', false],
    [42, 'D', false],
    [41, 'F', false],
    [0, 'F', false],
  ] as const) {
    it(`grades ${total} as ${verdict}`, () => {
      let left: number = total;
      const scores = Object.entries(MAXIMA).map(([id, max]) => {
        const score = Math.min(max, left);
        left -= score;
        return [id, score];
      });
      const scored = judgedAs('judge', Object.fromEntries(scores));
      assert.deepEqual([scored.score, scored.verdict, scored.passed], [total, verdict, passed]);
    });
  }

  it('gives 5 for valid frontmatter, 8 for the description and 2 for tags', () => {
    const specification = (example, description = 1) =>
      dimensionsOf(estimatedAs(example, { description }).score('judge')).specification;
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\ntags: [tides]` }), 15);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nmetadata:\n  tags: tides, kayaks` }), 15);
    assert.equal(specification({ header: FULL_DESCRIPTION }), 13);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\ntags: []` }), 13);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nbroken: [` }), 8);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nname: Tide Tables` }), 11);
    assert.equal(specification({ header: FULL_DESCRIPTION }, 0), 5);
    assert.ok(dimensionsOf(scoreOf({ header: 'description: Helps.' })).specification <= 7);
    assert.ok(dimensionsOf(scoreOf({ text: STRONG.body })).specification <= 2);
  });

  it('does not pass broken frontmatter, however good the body', () => {
    const scored = scoreOf({ ...STRONG, header: 'broken: [' });
    assert.ok(scored.score >= 60);
    assert.equal(scored.passed, false);
  });

  for (const [title, id, most, example] of [
    [
      'one file of over 500 lines',
      'progressive-disclosure',
      8,
      { body: lines(510, (port) => `- Add \`${port}\` to the time.`) },
    ],

    ['a link to a missing file', 'progressive-disclosure', 8, { body: STRONG.body }],
    ['a vague warning', 'anti-patterns', 12, { ...STRONG, body: `${STRONG.body}\n\nBe careful with cards.` }],
    ['a blank left to fill in', 'usability', 8, { ...STRONG, body: `${STRONG.body}\n\n[TODO: the second copy]` }],
  ] as const) {
    it(`caps ${id} at ${most} for ${title}, whatever a model says`, () => {
      assert.equal(dimensionsOf(judgedAs('judge', MAXIMA, example))[id], most);
    });
  }

  it('caps knowledge-delta at 12 for a body that is over half redundant', () => {
    const body = `${STRONG.body}\n\n## Topics\n\n${lines(200, (port) => `- Ships call at port ${port}.`)}`;
    const scored = estimatedAs({ ...STRONG, body }, { marks: { Topics: 'Redundant' } }).score('judge');
    assert.deepEqual([dimensionsOf(scored)['knowledge-delta'], scored.details.rework], [12, true]);
  });

  for (const body of ['Do the thing.', '', '# Title\n\n## Steps\n\n## Never\n\n## Examples']) {
    it(`gives an F to a body of ${JSON.stringify(body)}`, () => {
      const { verdict, passed } = scoreOf({ header: `${FULL_DESCRIPTION}\ntags: [tides]`, body });
      assert.deepEqual([verdict, passed], ['F', false]);
    });
  }

  it('gives the strong example a B or better and no finding, and fails the flawed one', () => {
    const strong = exampleReport('photo-archive-import');
    assert.deepEqual(
      strong.findings.map(({ message }) => message),
      [],
    );
    assert.match(strong.score('judge').verdict, /^[AB]$/);
    assert.equal(exampleReport('meeting-notes').score('judge').verdict, 'F');
  });

  it('passes a short skill with no code, steps or files', () => {
    const body = `# Reading a tide table

A table predicts the astronomical tide only. Wind and air pressure move the real one by half a metre.

## Make the call

- If the paddlers are beginners, prefer the last 2 hours of the flood, because the stream carries them home.
- If the wind blows offshore, prefer a sheltered creek to the open bay, because the chop hides close to land.
- When the day is missing from the table, stop and ask the user for a current one.

## Never

- Never interpolate between two ports, because a headland shifts the tide by an hour. Instead, use the listed difference.
- Never assume local time, because harbour tables do not follow the clocks. Instead, check the header for UTC.
- Never take slack water for high water, because in a narrows the stream runs on for up to 3 hours after it.
- Never trust a height below 1020 hPa without a correction: each 10 hPa less lifts the sea by about 10 cm.

## Example

Weak: high water is at noon, so go then.

Strong: launch at 10:15 and land by 12:30, which leaves 30 minutes before the slipway dries.`;
    assert.equal(scoreOf({ header: `${FULL_DESCRIPTION}\ntags: [tides]`, body }).passed, true);
  });

  it('gives every lost point a reason and a place, and they add up', () => {
    const reports = [exampleReport('meeting-notes'), reportOf({}), reportOf({ text: '' }), reportOf(STRONG)];
    for (const report of reports) {
      const scored = report.score('judge');
      const losses = lossesOf(scored);
      assert.deepEqual(
        losses.filter(({ text, at }) => !text || !at),
        [],
      );
      assert.equal(Math.round(losses.reduce((lost, { gain }) => lost + gain, 0)), 120 - scored.score);
    }
  });

  it('lists a missing trigger once', () => {
    const scored = scoreOf({ ...STRONG, header: 'description: Finds safe launch windows in a tide table.' });
    const losses = lossesOf(scored).filter(({ rule }) => rule?.id === 'description-without-trigger');
    assert.equal(losses.length, 1);
  });

  it('finds each of the nine failure patterns with rules that cost points', () => {
    assert.equal(Object.keys(FAILURE_PATTERNS).length, 9);
    for (const rule of Object.values(FAILURE_PATTERNS).flat())
      assert.ok(dimensionsCiting(judge, rule).length > 0, rule.id);
  });

  it('gives the line of each marked section, and shares by tokens that add up to 100', () => {
    const body = [
      '## When to use\n\n- The user plans a trip by kayak.',
      '## Background\n\nThe tide rises and falls twice on most days of the year.',
      '## Empty',
      '## Method\n\nIf the table is in UTC, add an hour in summer.',
    ].join('\n\n');
    const marks = { 'When to use': 'Activation', Background: 'Redundant' };
    const { sections, knowledge } = estimatedAs({ body }, { marks }).score('judge').details;
    assert.deepEqual(sections, { expert: [16], activation: [6], redundant: [10] });
    // 13, 18 and 15 tokens.
    assert.deepEqual(knowledge, { expert: 33, activation: 28, redundant: 39 });
  });

  for (const [pattern, body] of [
    ['Process', lines(4, (port) => `1. Look up the port ${port} in the table.`)],
    ['Tool', lines(4, (port) => `\`\`\`bash\ntides --port ${port}\n\`\`\``)],
    ['Navigation', lines(3, (port) => `- For that coast, read \`references/${port}.md\`.`)],
    ['Mindset', 'Prefer the flood to the ebb, because it carries a tired paddler home.'],
    ['Philosophy', lines(60, (port) => `Prefer the flood at ${port}, because it carries a paddler home.`)],
  ]) {
    it(`names the ${pattern} pattern`, () => assert.equal(scoreOf({ body }).details.pattern, pattern));
  }
});
