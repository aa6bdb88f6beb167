import assert from 'node:assert/strict';
import { SOUND_FIELDS } from '../support/examples.js';
import { dimensionsOf, estimatedAs, judgedAs, STRONG } from '../support/scores.js';
import { block, shell } from '../support/variants.js';

const CATEGORIES = ['discovery', 'instructions', 'context', 'portability', 'safety'];
const scored = (example, settings = {}) =>
  estimatedAs({ ...STRONG, ...example }, { marks: { 'The sea': 'Redundant' } }, settings).score('audit');
const judged = (scores, example = {}) =>
  judgedAs('audit', Object.fromEntries(CATEGORIES.map((id, i) => [id, scores[i]])), { ...STRONG, ...example });
const plus = (text) => ({ body: `${STRONG.body}\n\n${text}` });
const withFile = (path, text) => ({ ...plus(`Run \`${path}\` last.`), files: { ...STRONG.files, [path]: text } });
const gateOf = (example, settings = {}) => scored(example, settings).details.structuralErrors.map(({ rule }) => rule);
// Words that differ, so that no line counts as a repeat.
const unique = (n) => String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
const offsets = (count) => block('ini', ...Array.from({ length: count }, (_, n) => `port${unique(n)} = ${n}`));
const lines = (count) =>
  Array.from({ length: count }, (_, n) => `- Add ${n} min at port${unique(n)} on ebb.`).join('\n');

const TEXTBOOK = `# Tides

On the tides and their ways.

## The sea

The sea rises and falls along most coasts of the world. The moon pulls the water towards itself as the earth
turns beneath it. Sailors have watched these movements for many centuries. Harbours publish their predictions a year
ahead of time. People who paddle small boats take an interest in them as well.`;

describe('audit: the verdict', () => {
  for (const [scores, mean, verdict] of [
    [[5, 5, 5, 5, 5], 5, 'PASS'],
    [[4, 4, 4, 4, 4], 4, 'PASS'],
    [[5, 5, 3, 5, 5], 4.6, 'PASS WITH NOTES'],
    [[3, 3, 3, 3, 3], 3, 'PASS WITH NOTES'],
    [[5, 5, 5, 5, 2], 4.4, 'FAIL'],
    [[1, 2, 3, 4, 4], 2.8, 'FAIL'],
  ] as const) {
    it(`of ${scores.join(' ')} is ${verdict} at ${mean}`, () => {
      const result = judged(scores);
      assert.deepEqual(
        [result.score, result.max, result.verdict, result.passed, result.details.minimum],
        [mean, 5, verdict, verdict !== 'FAIL', Math.min(...scores)],
      );
    });
  }

  it('fails "Do the thing."', () => {
    const result = scored({ body: 'Do the thing.', files: {} });
    assert.deepEqual([result.verdict, dimensionsOf(result).instructions], ['FAIL', 1]);
  });

  it('passes a strong skill, citing a place for every score', () => {
    const result = scored({});
    assert.equal(result.verdict, 'PASS');
    for (const { evidence } of result.dimensions) assert.ok(evidence.length > 0 && evidence.every(({ at }) => at));
  });
});

describe('audit: the structural gate', () => {
  const description = (length) => `description: ${'Finds tides. '.repeat(100).slice(0, length - 1)}.`;
  const claude = { hosts: ['claude-code'] };

  it('fails five top scores', () => {
    assert.equal(judged([5, 5, 5, 5, 5], { header: 'name: other-name' }).verdict, 'FAIL');
  });

  it('holds the name to the folder, even where no target host does', () => {
    assert.deepEqual(gateOf({ header: 'name: other-name' }, claude), ['name-mismatch']);
  });

  it('asks for a name, even where no target host does', () => {
    const nameless = { text: `---\n${SOUND_FIELDS.description}\n---\n${STRONG.body}` };
    assert.deepEqual([gateOf(nameless, claude).length, scored(nameless, claude).verdict], [1, 'FAIL']);
    assert.deepEqual(gateOf(nameless), ['missing-name']);
  });

  it('allows a description of 1,024 characters and no more', () => {
    assert.deepEqual(gateOf({ header: description(1024) }, claude), []);
    assert.deepEqual(gateOf({ header: description(1025) }, claude), ['description-too-long']);
    assert.deepEqual(gateOf({ header: description(1025) }), ['description-too-long']);
  });

  it('allows a discovery entry of 1,536 characters and no more', () => {
    const header = (length) => `${description(1000)}\nwhen_to_use: ${'x'.repeat(length)}`;
    assert.deepEqual(gateOf({ header: header(535) }), []);
    assert.deepEqual(gateOf({ header: header(536) }), ['listing-too-long']);
  });

  it('reports an error finding once, and does not score it again', () => {
    const broken = plus('[Ports](references/ports.md)');
    assert.deepEqual(gateOf(broken), ['missing-file']);
    assert.deepEqual(dimensionsOf(scored(broken)), dimensionsOf(scored({})));
  });

  it('is not opened by switching the rule off', () => {
    assert.deepEqual(gateOf(plus('[Ports](references/ports.md)'), { severities: { 'missing-file': 'off' } }), [
      'missing-file',
    ]);
  });
});

describe('audit: the anchors', () => {
  const twin = { 'launch-times': `name: launch-times\n${SOUND_FIELDS.description.replace('safe', 'good')}` };
  const steps = (...commands) => ({
    body: `# Tides\n\n${commands.map((text, i) => `${i + 1}. Run \`${text}\`.`).join('\n')}`,
    files: {},
  });

  for (const [title, category, expected, example] of [
    ['no description', 'discovery', 1, { text: `---\nname: tide-tables\n---\n${STRONG.body}` }],
    ['a sibling with no boundary', 'discovery', 2, { neighbours: twin }],
    [
      'a topic with no occasion',
      'discovery',
      3,
      { header: 'description: Finds safe kayak launch windows in a harbour tide table.' },
    ],
    ['keywords in the body', 'discovery', 4, plus('## Keywords\n\ntides')],
    ['a promised page that is not shipped', 'instructions', 2, plus('See `references/ports.md` for the ports.')],
    ['a file that nothing reaches', 'instructions', 4, { files: { ...STRONG.files, 'references/ports.md': 'Dover.' } }],
    ['a block of 60 lines', 'context', 4, plus(offsets(58))],
    ['a block of 59 lines', 'context', 5, plus(offsets(57))],
    ['over the budget with a bulky block', 'context', 2, plus(offsets(500))],
    ['400 lines in one file', 'context', 3, { body: lines(400), files: {} }],
    ['400 lines beside a reference file', 'context', 4, { body: lines(400) }],
    [
      'an instruction given twice',
      'context',
      4,
      plus(`## Margins\n\n${'Always add half an hour of margin.\n\n'.repeat(2)}`),
    ],
    ['mostly what a model knows', 'context', 3, { body: TEXTBOOK }],
    ['far over the budget', 'context', 1, plus(lines(1100))],
    ['an unscoped shell', 'portability', 4, { header: 'allowed-tools: Bash' }],
    ["Claude Code's own fields", 'portability', 5, { header: 'argument-hint: "[port]"\ncontext: fork' }],
    [
      'a tool list that has drifted',
      'portability',
      3,
      { header: 'allowed-tools: Read', ...plus(shell('tides fetch')) },
    ],
    [
      'a host that cannot finish',
      'portability',
      2,
      { header: 'compatibility: Codex', body: 'Use the AskUserQuestion tool.' },
    ],
    [
      'ToolSearch on another host',
      'portability',
      2,
      { header: 'compatibility: Codex', body: 'Call ToolSearch first.' },
    ],
    [
      'a question with a fallback',
      'portability',
      5,
      { header: 'compatibility: Codex', body: 'Use AskUserQuestion, or a numbered list.' },
    ],
    ['a contradicted claim', 'portability', 1, { header: 'compatibility: Works offline.', body: 'Run `git clone x`.' }],
    ['a skill that only reads', 'safety', 5, steps('git log', 'git diff')],
    ['a script that ignores failures', 'safety', 4, withFile('scripts/all.sh', '#!/bin/sh\ncp a b\ncp b c\ncp c d\n')],
    ['an unnamed dependency', 'safety', 4, withFile('scripts/plot.py', 'import matplotlib\n')],
    ['a push that nobody approves', 'safety', 3, steps('git log', 'git push')],
    ['a release that nobody approves', 'safety', 2, steps('git log', 'npm publish')],
    ['destruction that nobody approves', 'safety', 1, steps('git log', 'git push --force origin main')],
  ] as const) {
    it(`${title}: ${category} ${expected}`, () => assert.equal(dimensionsOf(scored(example))[category], expected));
  }

  it('lets a judgment overrule an estimate, but not a measurement', () => {
    assert.equal(dimensionsOf(judged([5, 5, 5, 5, 5], { neighbours: twin })).discovery, 5);
    assert.equal(dimensionsOf(judged([5, 5, 5, 5, 5], plus(lines(1100)))).context, 1);
  });
});

describe('audit: the measurements', () => {
  it("name each of the source's host mechanisms", () => {
    const body =
      'Call ToolSearch and the SlashCommand tool on claude-opus-4-1. Read ~/.claude/x and the plugin folder agents/.';
    assert.deepEqual(scored({ body }).details.measurements.hostMechanisms, [
      'ToolSearch',
      'SlashCommand',
      'claude-opus-4-1',
      '~/.claude/',
      "a plugin's agents/",
    ]);
  });

  it('are all given', () => {
    const body = `# Tides\n\n### Ports\n\n${block('', 'a', 'b')}\n\nUse the TodoWrite tool; otherwise keep a list. Read [it](a.md).`;
    const files = { 'a.md': 'See [more](b.md).', 'b.md': 'Dover.', 'c.md': 'Deal.' };
    assert.deepEqual(scored({ body, files }).details.measurements, {
      lines: 11,
      tokens: Math.round((body.length + 2) / 4),
      discoveryEntry: SOUND_FIELDS.description.length - 'description: '.length,
      largestBlock: { kind: 'code block', lines: 4, line: 10 },
      bundledFiles: 3,
      unreachableFiles: 1,
      nestedReferences: 1,
      untaggedFences: 1,
      headingSkips: 1,
      hostMechanisms: ['TodoWrite'],
      fallbackWording: true,
      overlap: [],
    });
  });
});
