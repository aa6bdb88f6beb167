import fc from 'fast-check';
import { RULES } from '../../shared/src/rules/index.js';
import { skillOf } from '../support/examples.js';
import { survivesMutation } from './fuzz.js';

describe('a skill that is broken at random', () => {
  it('crashes nothing, keeps spans and scores sound, and has safe fixes that converge and add no error', () => {
    const examples = RULES.map(({ docs }) => docs.bad).filter(({ shown }) => !shown);
    const property = survivesMutation(examples.map((example) => skillOf(example).source));
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
  });
});
