import { PATTERN_LINES, patternOf, type Pattern } from '../../measures/design.js';
import { areCuesRead } from '../../measures/language.js';
import { substanceOf, type Counted } from '../../measures/substance.js';
import { overEngineered } from '../../rules/patterns/over-engineered.js';
import { lineCountOf } from '../../skill/document.js';
import { sum } from '../../text/numbers.js';
import { grouped } from '../../text/wording.js';
import { cappedBy, graded, ramp, startOfBody } from '../criteria.js';
import type { Criterion } from '../rubric.js';
import { bodyDimension, standIn } from '../estimated.js';

/** What makes each pattern work, beyond its outward shape. */
const HALLMARKS: Readonly<Record<Pattern, { of: readonly Counted[]; wanted: string }>> = {
  Mindset: { of: ['ban', 'alternative'], wanted: 'firm preferences: what to choose, and what never to do' },
  Navigation: { of: ['condition'], wanted: 'a condition for each pointer: when to read which file' },
  Philosophy: { of: ['reason', 'alternative'], wanted: 'the reasons and trade-offs behind each principle' },
  Process: { of: ['check', 'stop', 'ask'], wanted: 'checkpoints: what to verify, and when to stop or ask' },
  Tool: { of: ['condition', 'failure'], wanted: 'which command suits which case, and what to do when one fails' },
};
const FEWEST_HALLMARKS = 3;
const WORDS_PER_HALLMARK = 120;

const hallmarks: Criterion = {
  label: 'Follows its pattern',
  points: 7,
  basis: 'estimated',
  award({ skill }) {
    if (!areCuesRead(skill)) return undefined;
    const nearest = patternOf(skill);
    const { of, wanted } = HALLMARKS[nearest];
    const { count, allWords } = substanceOf(skill);
    const share =
      sum(of, (counted) => count[counted]) / Math.max(FEWEST_HALLMARKS, Math.round(allWords / WORDS_PER_HALLMARK));
    const advice = `This is nearest to a ${nearest} skill, which needs more of ${wanted}.`;
    return graded(share, `It follows the ${nearest} pattern.`, advice, startOfBody(skill));
  },
};

export const size: Criterion = {
  label: 'Size fits its pattern',
  points: 3,
  basis: 'estimated',
  award({ skill }) {
    const nearest = patternOf(skill);
    const [lines, typical] = [lineCountOf(skill), PATTERN_LINES[nearest]];
    const advice = `A ${nearest} skill is typically about ${typical} lines, and this has ${grouped(lines)}. Trim it, or split it by task.`;
    return graded(
      ramp(lines, typical + 400, typical + 50),
      `Its size suits a ${nearest} skill.`,
      advice,
      startOfBody(skill),
    );
  },
};

export const pattern = bodyDimension({
  id: 'pattern',
  name: 'Pattern Recognition',
  shortName: 'Pattern',
  max: 10,
  criteria: [hallmarks, size, standIn(7, 0.72, 'marks of its pattern')],
  caps: [cappedBy([overEngineered], 3)],
  question: {
    ask: 'Does the skill follow one recognised pattern that suits its task: Mindset (about 50 lines, a way to think), Navigation (30, routes to resources), Philosophy (150, principles and trade-offs), Process (200, steps with checkpoints) or Tool (300, how to operate something)?',
    anchors: [
      ['9-10', 'The right pattern, done well.'],
      ['7-8', 'A pattern, with small departures.'],
      ['4-6', 'A pattern, with large departures.'],
      ['0-3', 'No pattern.'],
    ],
  },
});
