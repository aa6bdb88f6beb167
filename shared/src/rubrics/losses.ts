import type { Rule } from '../rules/rule.js';
import { round } from '../text/numbers.js';
import type { Dimension, Rubric, RubricScore, ScoreEntry } from './rubric.js';

export interface Loss extends ScoreEntry {
  readonly dimension: Dimension;
  /** What mending it would add to the rubric's total. */
  readonly gain: number;
}

/** What to fix first: the losses, ranked by the points that they would win back. */
export function lossesOf({ dimensions }: RubricScore): Loss[] {
  return dimensions
    .flatMap(({ dimension, evidence }) =>
      evidence.map((entry) => ({ ...entry, dimension, gain: round(-entry.points * (dimension.weight ?? 1), 2) })),
    )
    .filter((loss) => loss.points < 0)
    .sort((a, b) => b.gain - a.gain);
}

/** The dimensions in which a rule's findings cost points. */
export function dimensionsCiting(rubric: Rubric, rule: Rule): Dimension[] {
  return rubric.dimensions.filter(({ criteria, caps = [] }) =>
    [...criteria, ...caps].some(({ rules }) => rules?.includes(rule)),
  );
}
