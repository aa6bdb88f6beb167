// The three dimensions that ask whether an agent can follow the body.
import { emptyBody } from '../../rules/body/empty-body.js';
import { leftoverPlaceholder } from '../../rules/body/leftover-placeholder.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { endlessLoop } from '../../rules/instructions/endless-loop.js';
import { cappedBy, docked } from '../criteria.js';
import { bodyDimension, cappedWithout, drawnFrom } from '../estimated.js';
import { anchored, ONE_TO_FIVE } from './scale.js';

export const noBody = cappedBy([emptyBody], 1);

export const clarity = bodyDimension({
  id: 'clarity',
  name: 'Instruction Clarity & ACI Design',
  shortName: 'Clarity',
  ...ONE_TO_FIVE,
  weight: 0.2,
  kind: 'broken',
  criteria: [drawnFrom(['usability', 'freedom'], 'Clear instructions', 1, ['substance', 'procedure'])],
  caps: [docked([leftoverPlaceholder, contradictoryRules]), noBody],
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

export const errorHandling = bodyDimension({
  id: 'error-handling',
  name: 'Error Handling & Verification',
  shortName: 'Errors',
  ...ONE_TO_FIVE,
  weight: 0.1,
  kind: 'errors',
  criteria: [drawnFrom(['usability', 'anti-patterns'], 'Failures and checks', 1, ['errors', 'pitfalls'])],
  caps: [
    cappedWithout(['failure', 'check', 'pitfall', 'ban'], 2, 'errors', 'The body assumes that nothing goes wrong.'),
    cappedBy([endlessLoop], 4),
  ],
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

export const examples = bodyDimension({
  id: 'examples',
  name: 'Examples & Documentation',
  shortName: 'Examples',
  ...ONE_TO_FIVE,
  weight: 0.1,
  kind: 'examples',
  criteria: [drawnFrom(['usability'], 'Concrete cases', 1, ['examples'])],
  caps: [cappedWithout(['block', 'example'], 2, 'examples', 'The body shows no case from start to finish.')],
  question: anchored('Does the skill show concrete scenarios, before and after, and the expected output?', [
    'Realistic cases from request to result, a hard one among them.',
    'Concrete examples with their output.',
    'Examples without context or output.',
    'A token example.',
    'None.',
  ]),
});
