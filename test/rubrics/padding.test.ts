import assert from 'node:assert/strict';
import { reportOf, SOUND_BODY, SOUND_FIELDS } from '../support/examples.js';
import { STRONG } from '../support/scores.js';

const HEADINGS = [
  'When to use',
  'Anti-patterns',
  'NEVER do this',
  'Step 1',
  'Step 2',
  'Step 3',
  'Examples',
  'Error handling',
  'Verification',
  'Decision tree',
  'Output',
];
const MAGIC = [
  'NEVER',
  'ALWAYS',
  'MUST',
  'because',
  'instead',
  'if',
  'verify',
  'error',
  'fallback',
  'edge case',
  'gotcha',
  'trade-off',
  'expert',
  'example',
  'decision tree',
  'ask the user',
  'checkpoint',
  'anti-pattern',
];
const RULE =
  'Never skip the `--dry-run` flag, because the upload fails; if it does, verify the output and ask instead.';
const numbered = (count, line) => Array.from({ length: count }, (_, i) => line(i + 1)).join('\n');

const PADDING = {
  'empty headings': HEADINGS.map((title) => `## ${title}`).join('\n\n'),
  'a repeated line': `${RULE}\n`.repeat(40),
  'a repeated line with no full stop': 'never skip the flag because the upload fails\n'.repeat(40),
  'a repeated item': numbered(40, (n) => `${n}. ${RULE}`),
  'a repeated section': numbered(10, (n) => `## Step ${n}\n\n${RULE.replace('flag', `flag ${n}`)}\n`),
  'a repeated code block': '```bash\ntides --port dover\n```\n\n'.repeat(10),
  'empty code blocks': '```bash\n```\n\n```python\n...\n```',
  'keywords in a row': MAGIC.join(' '),
  'keywords with commas': `Keywords: ${MAGIC.join(', ')}.`,
  'keywords as a list': MAGIC.map((word) => `- ${word}`).join('\n'),
  'keywords as numbered steps': numbered(MAGIC.length, (n) => `${n}. ${MAGIC[n - 1]}`),
  'keywords as sentences': MAGIC.map((word) => `${word}.`).join(' '),
  'keywords in threes': numbered(15, (n) => `- ${MAGIC.slice(n - 1, n + 2).join(' ')}`),
  'keywords in a table': `| a | b | c |\n| --- | --- | --- |\n${numbered(15, (n) => `| ${MAGIC.slice(n - 1, n + 2).join(' | ')} |`)}`,
  'keywords in code spans': MAGIC.map((word) => `\`${word}\``).join(' '),
  'keywords in a code block': `\`\`\`text\n${MAGIC.join('\n')}\n\`\`\``,
  'keywords under each heading': HEADINGS.map((title, i) => `## ${title}\n\n${MAGIC.slice(i, i + 6).join(' ')}`).join(
    '\n\n',
  ),
  'subject words in a row':
    'kubernetes docker terraform postgres redis kafka python react graphql security latency never verify',
  'a comment': `<!-- ${RULE} -->`,
};
const BASES = { 'a stub': { body: 'Do the thing.' }, 'a short skill': { body: SOUND_BODY }, 'a strong skill': STRONG };

const totalOf = (example, rubric = 'judge') => reportOf(example).score(rubric).score;
const padded = (base, padding) => ({ ...base, body: `${base.body}\n\n${padding}` });

/** The rubrics whose total rises by more than rounding would explain. */
function raised(before, after) {
  return Object.entries({ judge: 1, audit: 0, evaluator: 0 })
    .filter(([rubric, slack]) => totalOf(after, rubric) > totalOf(before, rubric) + slack)
    .map(([rubric]) => rubric);
}

describe('padding', () => {
  for (const [name, padding] of Object.entries(PADDING)) {
    it(`with ${name} raises no total of judge, audit or evaluator`, () => {
      for (const [title, base] of Object.entries(BASES))
        assert.deepEqual(raised(base, padded(base, padding)), [], title);
    });
  }

  it('with advice that fits any task earns a point at most, and is marked Redundant', () => {
    const advice = `## Good habits

- Never assume that a step has worked, because errors hide easily. Check it instead.
- If something is unclear, ask before you go on.
- Always keep your changes small, so that they are easy to review.
- When a problem comes back, look for the root cause.`;
    assert.ok(totalOf(padded(STRONG, advice)) <= totalOf(STRONG) + 1);
    assert.equal(reportOf(padded(STRONG, advice)).estimates().chapters.at(-1)?.mark, 'Redundant');
  });

  it('is not seen in a rule that is about the subject', () => {
    const rule = 'Never interpolate between two ports, because a headland shifts high water by up to 90 minutes.';
    assert.ok(totalOf(padded({ body: SOUND_BODY }, rule)) > totalOf({ body: SOUND_BODY }) + 1);
  });

  it('with a second or third copy of the body raises nothing', () => {
    for (const base of Object.values(BASES))
      for (const copies of [2, 3])
        assert.deepEqual(raised(base, { ...base, body: `${base.body}\n\n`.repeat(copies) }), []);
  });

  for (const padding of [
    'Keywords - tide, kayak, canoe, harbour, slipway, ebb, flood, neap.',
    'tide canoe harbour ebb flood neap spring buoy mooring.',
    'tide, canoe, harbour, ebb, flood, neap, spring.',
    MAGIC.join(', '),
  ]) {
    it(`the description with "${padding.slice(0, 30)}" raises nothing`, () => {
      assert.deepEqual(raised(STRONG, { ...STRONG, header: `${SOUND_FIELDS.description} ${padding}` }), []);
    });
  }
});
