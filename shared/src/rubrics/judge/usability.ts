import { leftoverPlaceholder } from '../../rules/body/leftover-placeholder.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { byCues, cappedBy, enough } from '../criteria.js';
import { triggerPhrases } from '../description.js';
import type { Criterion } from '../rubric.js';
import { bodyDimension, standIn } from '../estimated.js';

export const examples = enough({
  label: 'Examples',
  points: 5,
  of: ['code'],
  least: 2,
  every: 100,
  praise: 'It shows working examples.',
  advice: 'Show a command, a sample input or the expected output in a code block.',
});

export const failures = byCues(
  enough({
    label: 'Errors and edge cases',
    points: 6,
    of: ['failure'],
    least: 2,
    every: 150,
    praise: 'It covers errors and edge cases.',
    advice: 'Say what to do when a step fails, or when an input is missing or invalid.',
  }),
);

// A skill that is never chosen is of no use, however good its body.
const getsChosen: Criterion = { ...triggerPhrases(4), label: 'Gets chosen' };

export const usability = bodyDimension({
  id: 'usability',
  name: 'Practical Usability',
  shortName: 'Usability',
  max: 15,
  criteria: [examples, failures, getsChosen, standIn(6, 0.56, 'handling of errors')],
  caps: [cappedBy([leftoverPlaceholder, contradictoryRules], 8)],
  question: {
    ask: 'Could an agent act on the skill at once?',
    anchors: [
      ['13-15', 'Ways to decide, examples that work, and what to do on errors and in edge cases.'],
      ['9-12', 'Some examples; edge cases are missing.'],
      ['0-8', 'Abstract advice with nothing concrete.'],
    ],
  },
});
