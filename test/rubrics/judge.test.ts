import assert from 'node:assert/strict';
import path from 'node:path';
import { readSkill } from '../../server/src/workspace/read-skill.js';
import { analyze } from '../../shared/src/analyze.js';
import { knowledgeMarksOf } from '../../shared/src/measures/content/knowledge.js';
import { FAILURE_PATTERNS } from '../../shared/src/rubrics/judge/failure-patterns.js';
import { judge } from '../../shared/src/rubrics/judge/index.js';
import { dimensionsCiting, lossesOf } from '../../shared/src/rubrics/losses.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { reportOf, skillOf } from '../support/examples.js';
import { dimensionsOf, judgedAs, STRONG } from '../support/scores.js';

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
const exampleReport = (name) => analyze(parseSkill(readSkill(path.resolve('examples', name, 'SKILL.md'))));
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

  it('gives 5 for valid frontmatter, 5 for the description, 3 for the domain and 2 for tags', () => {
    const specification = (example) => dimensionsOf(scoreOf(example)).specification;
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\ntags: [tides]` }), 15);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nmetadata:\n  tags: tides, kayaks` }), 15);
    assert.equal(specification({ header: FULL_DESCRIPTION }), 13);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\ntags: []` }), 13);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nbroken: [` }), 8);
    assert.equal(specification({ header: `${FULL_DESCRIPTION}\nname: Tide Tables` }), 11);
    assert.equal(specification({ header: 'description: Helps.' }), 5);
    assert.equal(specification({ header: 'description: Helps.\ndomain: sailing' }), 8);
    assert.equal(specification({ text: STRONG.body }), 0);
  });

  it('does not pass broken frontmatter, however good the body', () => {
    const scored = scoreOf({ ...STRONG, header: 'broken: [' });
    assert.ok(scored.score >= 60);
    assert.equal(scored.passed, false);
  });

  it('takes nothing from a skill under 100 lines for being one file', () => {
    const body = lines(85, (port) => `- If the port is ${port}, add its difference.`);
    assert.equal(dimensionsOf(scoreOf({ body }))['progressive-disclosure'], 15);
  });

  for (const [title, id, most, example] of [
    [
      'one file of over 500 lines',
      'progressive-disclosure',
      8,
      { body: lines(510, (port) => `- Add \`${port}\` to the time.`) },
    ],
    [
      'a body that is over half redundant',
      'knowledge-delta',
      12,
      { ...STRONG, body: `${STRONG.body}\n\n## Topics\n\n${lines(400, (port) => `- Port ${port}`)}` },
    ],
    ['a link to a missing file', 'progressive-disclosure', 8, { body: STRONG.body }],
    ['a vague warning', 'anti-patterns', 12, { ...STRONG, body: `${STRONG.body}\n\nBe careful with cards.` }],
    ['a blank left to fill in', 'usability', 8, { ...STRONG, body: `${STRONG.body}\n\n[TODO: the second copy]` }],
  ] as const) {
    it(`caps ${id} at ${most} for ${title}, whatever a model says`, () => {
      assert.equal(dimensionsOf(judgedAs('judge', MAXIMA, example))[id], most);
    });
  }

  for (const body of ['Do the thing.', '', '# Title\n\n## Steps\n\n## Never\n\n## Examples']) {
    it(`gives an F to a body of ${JSON.stringify(body)}`, () => {
      const { verdict, passed } = scoreOf({ header: `${FULL_DESCRIPTION}\ntags: [tides]`, body });
      assert.deepEqual([verdict, passed], ['F', false]);
    });
  }

  it('gives the strong example an A and no finding, and fails the flawed one', () => {
    const strong = exampleReport('photo-archive-import');
    assert.deepEqual(
      strong.findings.map(({ message }) => message),
      [],
    );
    assert.equal(strong.score('judge').verdict, 'A');
    assert.equal(exampleReport('meeting-notes').score('judge').verdict, 'F');
  });

  it('gives an A to a short skill with no code, steps or files', () => {
    const body = `# Reading a tide table

A table predicts the astronomical tide only. Wind and air pressure move the real one by half a metre.

## Make the call

- If the paddlers are beginners, prefer the last 2 hours of the flood, because the stream carries them home.
- If the wind blows offshore, prefer a sheltered creek to the open bay, because the chop hides close to land.
- When the day is missing from the table, stop and ask the user for a current one.

## Never

- Never interpolate between two ports, because a headland shifts the tide by an hour. Instead, use the listed difference.
- Never assume local time, because harbour tables do not follow the clocks. Instead, check the header for UTC.

## Example

Weak: high water is at noon, so go then.

Strong: launch at 10:15 and land by 12:30, which leaves 30 minutes before the slipway dries.`;
    assert.equal(scoreOf({ header: `${FULL_DESCRIPTION}\ntags: [tides]`, body }).verdict, 'A');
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

  describe('places its advice', () => {
    const body = [
      '# Tides\n\n## Planning\n\nRead the harbour table for the day of the trip. Work out high water from the nearest port.',
      '## Mistakes\n\nNever launch on a falling tide.',
      `## Report\n\n\`\`\`text\n${lines(150, (word) => `${word} = height`)}\n\`\`\``,
    ].join('\n\n');
    const lossOf = (opening) => {
      const report = reportOf({ body });
      const { text, at } = lossesOf(report.score('judge')).find((loss) => loss.text.startsWith(opening));
      return { text, place: report.skill.text.slice(at.start, at.end) };
    };

    for (const [opening, place] of [
      ['Add the decisions', '## Planning'],
      ['Name the mistakes', '## Mistakes'],
      ['Follow a', 'Never launch on a falling tide.'],
      ['Show a command', '## Report'],
    ])
      it(`"${opening}…" at ${place}`, () => assert.equal(lossOf(opening).place, place));

    it('and names the section to move', () =>
      assert.match(lossOf('Everything is in one file').text, /The longest is "Report"/));
  });

  it('lists a missing trigger once, with all that it costs', () => {
    const scored = scoreOf({ ...STRONG, header: 'description: Finds safe launch windows in a tide table.' });
    const losses = lossesOf(scored).filter(({ rule }) => rule?.id === 'description-without-trigger');
    assert.equal(losses.length, 1);
    assert.ok(losses[0].gain >= 7);
  });

  it('finds each of the nine failure patterns with rules that cost points', () => {
    assert.equal(Object.keys(FAILURE_PATTERNS).length, 9);
    for (const rule of Object.values(FAILURE_PATTERNS).flat())
      assert.ok(dimensionsCiting(judge, rule).length > 0, rule.id);
  });

  it('marks each section, and reports shares that add up to 100', () => {
    const body = [
      '## When to use\n\n- The user plans a trip by kayak.',
      '## Background\n\nThe tide rises and falls twice on most days of the year.',
      '## Empty',
      '## Method\n\nIf the table is in UTC, add an hour in summer.',
    ].join('\n\n');
    assert.deepEqual(
      knowledgeMarksOf(skillOf({ body })).map(({ section, mark }) => `${section.heading?.title}: ${mark}`),
      ['When to use: Activation', 'Background: Redundant', 'Method: Expert'],
    );
    // 7, 12 and 11 words.
    assert.deepEqual(scoreOf({ body }).details.knowledge, { expert: 37, activation: 23, redundant: 40 });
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
