import { freedomMismatch } from '../../rules/patterns/freedom-mismatch.js';
import { cappedBy, enough, freeOf, byCues } from '../criteria.js';
import { bodyDimension, standIn } from '../estimated.js';

export const fitsTheTask = freeOf({
  label: 'Freedom fits the task',
  points: 5,
  basis: 'estimated',
  rules: [freedomMismatch],
  praise: 'The freedom that it gives suits the task.',
});

export const firmRules = byCues(
  enough({
    label: 'What is fixed',
    points: 5,
    of: ['demand', 'ban'],
    least: 3,
    every: 75,
    praise: 'It is plain which rules are fixed.',
    advice: 'Mark what is not up to the agent with "must", "only" or "never", so that the rest reads as free.',
  }),
);

const checkpoints = byCues(
  enough({
    label: 'Checkpoints',
    points: 5,
    of: ['check', 'ask', 'stop'],
    least: 2,
    every: 100,
    praise: 'It says where to verify, stop or ask.',
    advice: 'Say where the agent must verify a result, stop, or ask the user before going on.',
  }),
);

export const freedom = bodyDimension({
  id: 'freedom',
  name: 'Freedom Calibration',
  shortName: 'Freedom',
  max: 15,
  criteria: [fitsTheTask, firmRules, checkpoints, standIn(10, 0.68, 'rules and checkpoints')],
  caps: [cappedBy([freedomMismatch], 8)],
  question: {
    ask: 'Does strictness follow the cost of a mistake: principles for creative work, flexible patterns for ordinary work, exact procedures for fragile work?',
    anchors: [
      ['13-15', 'It fits throughout.'],
      ['9-12', 'It fits in most places.'],
      ['0-8', 'Rigid where many results are good, or loose where a mistake is costly.'],
    ],
  },
});
