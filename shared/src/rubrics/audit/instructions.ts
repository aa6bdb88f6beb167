import { leftoverPlaceholder } from '../../rules/body/leftover-placeholder.js';
import { missingFile } from '../../rules/bundle/missing-file.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { endlessLoop } from '../../rules/instructions/endless-loop.js';
import { missingPromisedSection } from '../../rules/instructions/missing-promised-section.js';
import { stepsOutOfOrder } from '../../rules/instructions/steps-out-of-order.js';
import { cappedBy } from '../criteria.js';
import { cappedWhenThin, cappedWithout, drawnFrom } from '../estimated.js';
import { category, HIGHEST, LOWEST, question } from './category.js';

export const instructions = category({
  id: 'instructions',
  name: 'Instruction Quality',
  shortName: 'Instructions',
  kind: 'broken',
  question: question(
    'Could an agent carry out the instructions from start to finish without having to guess?',
    'The steps are in order, and there are examples, a stated form for the result and a word on what can go wrong.',
    'One of these has a gap.',
    'It has no examples or no edge cases, but one of the two.',
    'It has neither, or the steps are jumbled, or it relies on material that it does not ship.',
    'The instructions contradict each other, or there are none.',
  ),
  criteria: [
    drawnFrom(['usability', 'mindset'], 'Steps that can be followed', 4, [
      'substance',
      'procedure',
      'examples',
      'errors',
      'pitfalls',
    ]),
  ],
  caps: [
    cappedBy([unreachableFile], 4),
    cappedBy([leftoverPlaceholder], 3, 'warning'),
    cappedBy([missingFile], 2, 'warning'),
    cappedWhenThin(LOWEST, HIGHEST),
  ],
  estimatedCaps: [
    cappedBy([endlessLoop], 4),
    cappedBy([stepsOutOfOrder, missingPromisedSection], 3),
    cappedWithout(
      ['block', 'example', 'specific'],
      3,
      'examples',
      'The body has no example, so an agent has to guess.',
    ),
    cappedBy([contradictoryRules], 2, 'warning'),
  ],
});
