import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compiled, matcherOf } from '../../shared/src/text/linear-pattern.js';

const PATTERNS = [
  '^tide',
  'tide$',
  '\\btide\\b',
  '(?i)TIDE s',
  'e\\ns',
  '(?P<n>\\d{3})',
  '(?P<n>é+)',
  '\\As',
  'x*',
  '😀.',
];

describe("a team's patterns", () => {
  it('match together just as each does alone', () => {
    const patternsIn = matcherOf(PATTERNS);
    const texts = fc
      .array(fc.constantFrom('tide', 'Tide', 's', ' ', '\n', '12', 'é', '😀'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        assert.deepEqual(new Set(patternsIn(text)), new Set(PATTERNS.filter((each) => compiled(each).test(text))));
      }),
      { seed: 1, numRuns: 1_000 },
    );
  });
});
