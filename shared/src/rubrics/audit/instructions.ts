import { substanceOf } from '../../measures/content/substance.js';
import { areCuesRead } from '../../measures/language/language.js';
import { leftoverPlaceholder } from '../../rules/body/leftover-placeholder.js';
import { missingFile } from '../../rules/bundle/missing-file.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { endlessLoop } from '../../rules/instructions/endless-loop.js';
import { missingPromisedSection } from '../../rules/instructions/missing-promised-section.js';
import { stepsOutOfOrder } from '../../rules/instructions/steps-out-of-order.js';
import { listed } from '../../text/wording.js';
import { cappedBy, cappedWhenThin, enough, byCues, graded, ramp, startOfBody } from '../criteria.js';
import { standIn } from '../estimated.js';
import type { Cap, Criterion } from '../rubric.js';
import { category, HIGHEST, LOWEST, question } from './category.js';

// Any instructions at all round to a 2. Each missing part then costs nearly a whole step.
const PRESENT_POINTS = 0.6;
const PART_POINTS = 0.85;
const FEWEST_WORDS = 40;

const present: Criterion = {
  label: 'Instructions',
  points: PRESENT_POINTS,
  basis: 'estimated',
  award({ skill }) {
    const { words, codeWords } = substanceOf(skill);
    const share = ramp(words + codeWords, 0, FEWEST_WORDS);
    return graded(share, 'The body gives instructions.', 'Tell the agent what to do, in whole sentences.', undefined);
  },
};

const lacksEssentials: Cap = {
  limit({ skill }) {
    const { count } = substanceOf(skill);
    const lacking = [
      count.code + count.example === 0 && count.specific < 3 && 'examples',
      count.failure + count.pitfall === 0 && 'edge cases',
    ].filter((what) => what !== false);
    const text = `The body has no ${listed(lacking, 'and no')}, so an agent has to guess.`;
    return lacking.length > 0 && areCuesRead(skill)
      ? { most: 4 - lacking.length, text, at: startOfBody(skill) }
      : undefined;
  },
};

export const instructions = category({
  id: 'instructions',
  name: 'Instruction Quality',
  shortName: 'Instructions',
  question: question(
    'Could an agent carry out the instructions from start to finish without having to guess?',
    'The steps are in order, and there are examples, a stated form for the result and a word on what can go wrong.',
    'One of these has a gap.',
    'It has no examples or no edge cases, but one of the two.',
    'It has neither, or the steps are jumbled, or it relies on material that it does not ship.',
    'The instructions contradict each other, or there are none.',
  ),
  criteria: [
    enough({
      label: 'Steps',
      points: PART_POINTS,
      of: ['step', 'condition'],
      least: 4,
      praise: 'The steps and decisions are spelt out.',
      advice: 'Number the steps, and say what decides between the paths.',
    }),
    enough({
      label: 'Examples',
      points: PART_POINTS,
      of: ['code', 'example'],
      least: 3,
      praise: 'Commands or examples show how the steps are done.',
      advice: 'Give a command or an example for each step that is not obvious.',
    }),
    byCues(
      enough({
        label: 'Output',
        points: PART_POINTS,
        of: ['output'],
        least: 2,
        praise: 'It says what the result looks like.',
        advice: 'Say what the agent should hand back, and in what form.',
      }),
    ),
    byCues(
      enough({
        label: 'Failure modes',
        points: PART_POINTS,
        of: ['failure', 'pitfall'],
        least: 4,
        praise: 'It covers what can go wrong.',
        advice: 'Say what to do when a step fails or a dependency is missing.',
      }),
    ),
    standIn(2 * PART_POINTS, 0.7, 'output format and failure modes'),
    present,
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
    lacksEssentials,
    cappedBy([contradictoryRules], 2, 'warning'),
  ],
});
