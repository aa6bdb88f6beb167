import { stepsOutOfOrder } from '../../rules/instructions/steps-out-of-order.js';
import { checkboxProcedure } from '../../rules/patterns/checkbox-procedure.js';
import { enough, freeOf, byCues } from '../criteria.js';
import { bodyDimension, standIn } from '../estimated.js';

export const decisions = byCues(
  enough({
    label: 'Decisions',
    points: 5,
    of: ['condition'],
    least: 3,
    every: 60,
    praise: 'It says what to do in which situation.',
    advice: 'Add the decisions that an expert makes, as "If this, do that".',
  }),
);

export const reasons = byCues(
  enough({
    label: 'Reasons',
    points: 2,
    of: ['reason', 'alternative'],
    least: 2,
    every: 150,
    praise: 'It gives its reasons and trade-offs.',
    advice: 'Say why, or what to prefer to what, so that an agent can handle the cases you did not list.',
  }),
);

export const procedure = enough({
  label: 'A way to proceed',
  points: 7,
  of: ['step', 'alternative'],
  least: 3,
  every: 60,
  praise: 'It lays out how to proceed.',
  advice: 'Lay out how to proceed: numbered steps that each say in a sentence what to do, or which option to prefer.',
});

const judgmentInSteps = freeOf({
  label: 'Judgment in the steps',
  points: 1,
  basis: 'estimated',
  rules: [checkboxProcedure, stepsOutOfOrder],
  praise: 'No procedure is a bare checklist or out of order.',
});

export const mindset = bodyDimension({
  id: 'mindset',
  name: 'Mindset + Procedures',
  shortName: 'Mindset',
  max: 15,
  criteria: [decisions, reasons, procedure, judgmentInSteps, standIn(7, 0.56, 'decisions and reasons')],
  question: {
    ask: 'Does the skill pass on how an expert thinks about this work, together with procedures that belong to the field?',
    anchors: [
      ['13-15', "An expert's way of thinking, and procedures specific to the field."],
      ['9-12', 'Some guidance on how to think; the procedures are generic.'],
      ['0-8', 'No way of thinking, or only steps that anyone would take.'],
    ],
  },
});
