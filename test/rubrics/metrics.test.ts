// Every figure here is worked out by hand from the rubric's formulas.
import assert from 'node:assert/strict';
import { metrics } from '../../shared/src/rubrics/metrics/index.js';
import { reportOf } from '../support/examples.js';
import { dimensionsOf, judgedAs } from '../support/scores.js';
import { block } from '../support/variants.js';

const scored = (example) => reportOf(typeof example === 'string' ? { body: example } : example).score('metrics');
const words = (count) => 'tide '.repeat(count);
const inDomain = (domain, body) => ({ header: `metadata:\n  domain: ${domain}`, body });
const triggers = (list) => ({ header: `metadata:\n  triggers: ${list}` });

/** Rows are a title, the score and an example; a string is a body. */
function describeDimension(id, rows) {
  describe(`metrics: ${id}`, () => {
    for (const [title, expected, example] of rows)
      it(`${title}: ${expected}`, () => assert.equal(dimensionsOf(scored(example))[id], expected));
  });
}

// Three words each, fences included.
const COMMAND = block('text', 'tides');
// Six words.
const PAIR = '# ❌ BAD\n\n# ✅ GOOD';
const SOUND_PYTHON = block(
  'python',
  'def margin(depth: float) -> float:',
  '    """Metres to spare."""',
  '    if depth is None:',
  '        raise ValueError("no depth")',
  '    return depth - 1.2',
);

describeDimension('content-depth', [
  ['1,500 words', 20, words(1500)],
  ['1,500 words with one block', 30, `${words(1497)}\n\n${COMMAND}`],
  ['3,000 words with three blocks and a pair', 80, `${words(2985)}\n\n${COMMAND}\n${COMMAND}\n${COMMAND}\n${PAIR}`],
  ['a bad example with no good one', 20, `${words(1497)}\n\n# ❌ BAD`],
  ['a pair under plain labels', 40, `${words(1498)}\n\nBAD:\n\nGOOD:`],
  ['6,000 words, which are not capped at 3,000', 80, words(6000)],
  ['6,750 words', 90, words(6750)],
  ['9,000 words, capped with the sum', 100, words(9000)],
  ['3,000 Chinese characters, at two to a word', 20, '潮汐'.repeat(1500)],
]);

describeDimension('code-quality', [
  ['no blocks', 0, 'Read the table.'],
  ['all four tests passed', 100, SOUND_PYTHON],
  ['bare Python', 25, block('python', 'print(depth)')],
  ['the mean of those two', 62.5, `${SOUND_PYTHON}\n${block('python', 'print(depth)')}`],
  ['"pass" inside "password"', 50, block('python', '# Sign in', 'login(password)')],
  ['a spread and a message with dots', 25, block('ts', 'log("Loading...", ...rest);')],
  ['a placeholder among real code', 75, SOUND_PYTHON.replace('return depth - 1.2', 'return {}')],
  ['a typed, documented function that only passes', 0, block('python', 'def f(a: int):', '    """Doc."""', '    pass')],
  ['a bare pass in any language', 0, block('text', 'pass')],
  ['JSON, where only the placeholder test applies', 100, block('json', '{ "port": "dover" }')],
  ['JSON with a gap', 0, block('json', '{ "port": ... }')],
  ['YAML without a comment', 50, block('yaml', 'port: dover')],
  ['a commented list of commands', 100, block('bash', '# Fetch', 'tides fetch', 'go test ./...')],
  ['a commented script without a guard', 66.7, block('bash', '#!/bin/bash', '# Fetch', 'tides fetch')],
]);

describeDimension('trigger-design', [
  ['none', 0, {}],
  ['five with a question', 100, triggers('ebb, flood, neap, datum, how do i launch')],
  ['the same as a list at the top level', 100, { header: 'triggers: [ebb, flood, neap, datum, How do I launch]' }],
  ['eight without a question', 70, triggers('a, b, c, d, e, f, g, h')],
  ['nine with a question', 85, triggers('a, b, c, d, e, f, g, h, what is ebb')],
  ['eleven with a question', 60, triggers('a, b, c, d, e, f, g, h, i, j, what is ebb')],
  ['four with a question', 85, triggers('ebb, flood, neap, how do i launch')],
  ['three with a question, capped', 50, triggers('ebb, flood, how do i launch')],
  ['one long generic word', 85, triggers('implementation, flood, neap, datum, how do i launch')],
  ['two generic words: 55, capped', 50, triggers('code, data, neap, datum, how do i launch')],
  ['two generic words and no question', 25, triggers('code, data, neap, datum, ebb')],
  ['only two generic words: never below zero', 0, triggers('code, data')],
]);

const STRUCTURE = [
  '# Tides',
  'Finds launch windows.',
  '## When to Use This Skill',
  '## When Not to Use',
  '## 1. Core Workflow',
  '## Constraints',
];
const without = (index) => STRUCTURE.toSpliced(index, 1).join('\n\n');

describeDimension('structure', [
  ['all six parts', 100, STRUCTURE.join('\n\n')],
  ['no purpose paragraph', 83.3, without(1)],
  ['no constraints', 83.3, without(5)],
  ['no title, capped', 40, without(0)],
  ['no workflow, capped', 40, without(4)],
  ['a comment in code, which is no title', 0, block('bash', '# Tides')],
  ['six of seven in a domain with its own part', 85.7, inDomain('cncf', STRUCTURE.join('\n\n'))],
  ['six of six in a domain without one', 100, inDomain('go', STRUCTURE.join('\n\n'))],
  ['German headings', 100, '# Gezeiten\n\nDas ist eine Tabelle für die Fahrt mit der Flut.\n\n## Ablauf'],
]);

describeDimension('constraints', [
  ['one vague rule of four, after "•"', 75, '### MUST DO\n• Ask.\n• Ensure quality.\n• Wait.\n• Launch.'],
  ['no such headings', 0, '## Constraints\n\n- Keep a margin.'],
  [
    'three of four testable',
    75,
    '### MUST DO\n\n- Use C# 12.\n- Follow the house conventions.\n\n### MUST NOT DO\n\n- Round times.\n- Write "best practices".\n\n## Notes\n\n- Ensure quality.',
  ],
]);

describeDimension('domain', [
  ['none', 100, 'Read the table.'],
  ['an unknown one', 100, inDomain('sailing', 'Read the table.')],
  ...['agent', 'cncf', 'coding', 'go', 'linux', 'trading'].map((name) => [`${name}, empty`, 0, inDomain(name, 'Go.')]),
  ['agent', 100, inDomain('agent', `${block('text', 'ask → route')}\nThe fallback follows code-philosophy.`)],
  ['agent, with boxes for a diagram', 33.3, inDomain('agent', block('text', '| ask | -> | route |'))],
  ['agent, with the boxes in prose', 33.3, inDomain('agent', '| ask | → | route |')],
  ['agent, with a table', 0, inDomain('agent', '| ask | route |\n| --- | --- |')],
  ['coding, with MUST NOT DO alone', 33.3, inDomain('coding', 'Keep to the Solid principles.\n\n### MUST NOT DO')],
  ['cncf', 100, inDomain('cncf', `## Purpose\n\n## Design\n\n${block('yaml', 'kind: Pod')}`)],
  ['coding', 100, inDomain('coding', `${PAIR}\n\nKeep it DRY.\n\n### MUST DO`)],
  ['coding, with a dry run and solid ground', 0, inDomain('coding', 'Do a dry run on solid ground.')],
  ['go', 100, inDomain('go', 'Wrap with `%w`, and end each goroutine on `ctx.Done()`.')],
  ['linux, two of three', 66.7, inDomain('linux', 'Use `set -euo pipefail` and `chmod 640`.')],
  ['trading', 100, inDomain('trading', '`def size(cash: float) -> int` in risk_engine/ obeys the max loss.')],
  ['trading, declared at the top level', 33.3, { header: 'domain: trading', body: 'Obey the risk limit.' }],
]);

const FULL = `${words(600)}\n\n${COMMAND}\n${COMMAND}`;

describeDimension('stub-resistance', [
  ['all five', 100, FULL],
  ['one real block', 80, `${words(600)}\n\n${COMMAND}\n${block('python', 'pass')}`],
  ['no blocks in a reference skill', 100, { header: 'metadata:\n  role: reference', body: words(600) }],
  ['one stock step', 100, `${FULL}\nApply the pattern.`],
  ['two stock steps', 80, `${FULL}\nIdentify the use case. Apply the pattern.`],
  ['the stock workflow as a chain', 80, `${FULL}\nWork as always: identify → apply → validate.`],
  ['a catch-all trigger', 80, { ...triggers('risk, ebb'), body: FULL }],
  ['a small file, capped', 20, `${COMMAND}\n${COMMAND}`],
  ['a sentinel, capped', 20, `${FULL}\n${block('python', '# TODO: implement')}`],
  ['a quoted sentinel', 100, `${FULL}\nNever leave "your code here" behind.`],
]);

describe('metrics: the total', () => {
  const all = (score) => Object.fromEntries(metrics.dimensions.map(({ id }) => [id, score]));
  const sound = {
    ...triggers('ebb, flood, neap, datum, how do i launch'),
    body: `${STRUCTURE.join('\n\n')}\n\n${FULL}`,
  };

  it('weighs the seven dimensions', () => {
    const scores = { 'content-depth': 10, 'code-quality': 20, 'trigger-design': 30, structure: 40, constraints: 50 };
    // 1.5 + 4 + 4.5 + 6 + 5 + 6 + 10.5
    assert.equal(judgedAs('metrics', { ...scores, domain: 60, 'stub-resistance': 70 }, sound).score, 37.5);
  });

  it('grades from the lower bound of each band, and passes at 70', () => {
    const grade = (score) => {
      const { verdict, passed } = judgedAs('metrics', all(score), sound);
      return verdict + (passed ? '+' : '-');
    };
    assert.equal(
      [90, 89.9, 80, 79.9, 70, 69.9, 60, 59.9, 50, 49.9].map(grade).join(' '),
      'A+ B+ B+ C+ C+ D- D- E- E- F-',
    );
  });

  it('advises at each checkpoint', () => {
    const advice = (score) => judgedAs('metrics', all(score), sound).details.advice.length;
    assert.deepEqual([70, 69.9, 60, 59.9, 50, 49.9].map(advice), [0, 1, 1, 2, 2, 3]);
  });

  it('fails "Do the thing."', () => {
    // Structure has 1 part of 6, the domain passes through, and the stub cap holds: 2.5 + 10 + 3.
    const { score, verdict, passed } = scored('Do the thing.');
    assert.deepEqual({ score, verdict, passed }, { score: 15.5, verdict: 'F', passed: false });
  });

  it('does not pass a high score with broken frontmatter', () => {
    assert.equal(judgedAs('metrics', all(100), { ...sound, header: `${sound.header}\nlicense: a: b` }).passed, false);
  });
});
