// The three dimensions that ask whether an agent can follow the body.
import { emptyBody } from '../../rules/body/empty-body.js';
import { leftoverPlaceholder } from '../../rules/body/leftover-placeholder.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { endlessLoop } from '../../rules/instructions/endless-loop.js';
import { cappedBy, enough, freeOf, byCues, worth } from '../criteria.js';
import { bodyDimension, standIn } from '../estimated.js';
import { firmRules } from '../judge/freedom.js';
import { noFiller, specifics, wholeStatements } from '../judge/knowledge-delta.js';
import { decisions } from '../judge/mindset.js';
import { examples as codeExamples, failures } from '../judge/usability.js';
import { anchored, ONE_TO_FIVE } from './scale.js';

export const noBody = cappedBy([emptyBody], 1);

const finished = freeOf({
  label: 'Finished and consistent',
  points: 2,
  rules: [leftoverPlaceholder, contradictoryRules],
  zeroAt: 2,
  praise: 'Nothing is left to fill in, and no rule contradicts another.',
});

export const clarity = bodyDimension({
  id: 'clarity',
  name: 'Instruction Clarity & ACI Design',
  shortName: 'Clarity',
  ...ONE_TO_FIVE,
  weight: 0.2,
  criteria: [
    worth(3, specifics),
    worth(3, wholeStatements),
    worth(3, decisions),
    worth(3, firmRules),
    worth(2, noFiller),
    finished,
    standIn(6, 0.65, 'decisions and rules'),
  ],
  caps: [noBody],
  question: anchored(
    'Are the instructions specific, imperative and hard to get wrong, with commands and parameters that explain themselves?',
    [
      'Every step can be acted on at once, and the design prevents the likely mistakes.',
      'Specific and actionable, with a few loose passages.',
      'An agent can follow it, but has to guess in places.',
      'Mostly description or general advice.',
      'There are no instructions, or they contradict each other.',
    ],
  ),
});

const verification = byCues(
  enough({
    label: 'Verification',
    points: 4,
    of: ['check'],
    least: 2,
    every: 400,
    praise: 'It checks its results.',
    advice: 'Say how to verify the result against something real: a test, an exit status, a count.',
  }),
);

const stoppingPoint = byCues(
  enough({
    label: 'A stopping point',
    points: 2,
    of: ['stop'],
    least: 1,
    praise: 'It says when to stop.',
    advice: 'Say when to stop or give up, above all where a step is repeated.',
  }),
);

export const errorHandling = bodyDimension({
  id: 'error-handling',
  name: 'Error Handling & Verification',
  shortName: 'Errors',
  ...ONE_TO_FIVE,
  weight: 0.1,
  criteria: [failures, verification, stoppingPoint, standIn(11, 0.55, 'handling of errors')],
  caps: [cappedBy([endlessLoop], 4)],
  question: anchored(
    'Does the skill cover failures and edge cases, check its results against something real, and say when to stop repeating?',
    [
      'Each likely failure has a remedy, results are verified, and loops end.',
      'The main failures and a check are there.',
      'Some failures or some checking, not both.',
      'Failure is mentioned in passing.',
      'It assumes that nothing goes wrong.',
    ],
  ),
});

const scenarios = byCues(
  enough({
    label: 'Worked examples',
    points: 3,
    of: ['example'],
    least: 2,
    praise: 'It has worked examples.',
    advice: 'Add an example: a real request, and what the agent does with it.',
  }),
);

const expectedOutput = byCues(
  enough({
    label: 'Expected output',
    points: 3,
    of: ['output'],
    least: 2,
    praise: 'It says what the result looks like.',
    advice: 'Show or describe the expected output.',
  }),
);

export const examples = bodyDimension({
  id: 'examples',
  name: 'Examples & Documentation',
  shortName: 'Examples',
  ...ONE_TO_FIVE,
  weight: 0.1,
  criteria: [worth(4, codeExamples), scenarios, expectedOutput, standIn(6, 0.58, 'examples in prose')],
  question: anchored('Does the skill show concrete scenarios, before and after, and the expected output?', [
    'Realistic cases from request to result, a hard one among them.',
    'Concrete examples with their output.',
    'Examples without context or output.',
    'A token example.',
    'None.',
  ]),
});
