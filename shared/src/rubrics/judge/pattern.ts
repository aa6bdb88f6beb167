import { PATTERN_LINES, patternOf, type Pattern } from '../../measures/content/design.js';
import type { Counted } from '../../measures/content/substance.js';
import { overEngineered } from '../../rules/patterns/over-engineered.js';
import { lineCountOf } from '../../skill/document.js';
import { grouped } from '../../text/wording.js';
import { byCues, cappedBy, enough, graded, ramp, startOfBody } from '../criteria.js';
import { bodyDimension, standIn } from '../estimated.js';
import type { Criterion } from '../rubric.js';

/** What makes each pattern work, beyond its outward shape. */
const HALLMARKS: Readonly<Record<Pattern, Criterion>> = {
  Mindset: hallmark('Mindset', ['ban', 'alternative'], 'take sides: say what to prefer, and what never to do'),
  Navigation: hallmark('Navigation', ['condition'], 'give each pointer a condition: when to read which file'),
  Philosophy: hallmark('Philosophy', ['reason', 'alternative'], 'give the reason and the trade-off for each principle'),
  Process: hallmark(
    'Process',
    ['check', 'stop', 'ask'],
    'end each stage with a check, or a point at which to stop or ask',
  ),
  Tool: hallmark('Tool', ['condition', 'failure'], 'say which command suits which case, and what to do when one fails'),
};

function hallmark(name: Pattern, of: readonly Counted[], advice: string): Criterion {
  const praise = `It follows the ${name} pattern.`;
  return enough({
    label: 'Follows its pattern',
    points: 7,
    of,
    least: 3,
    every: 120,
    praise,
    advice: `As a ${name} skill, it should ${advice}.`,
  });
}

const followsItsPattern = byCues({
  ...HALLMARKS.Process,
  award: (evidence) => HALLMARKS[patternOf(evidence.skill)].award(evidence),
});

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
  criteria: [followsItsPattern, size, standIn(7, 0.72, 'marks of its pattern')],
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
