import type { Rule } from '../rules/rule.js';
import { groupBy } from '../text/groups.js';
import { round, sum } from '../text/numbers.js';
import { RUBRICS } from './index.js';
import type { Dimension, Rubric, RubricScore, ScoreEntry } from './rubric.js';

export interface Loss extends ScoreEntry {
  readonly dimension: Dimension;
  /** What mending it would add to the rubric's total. */
  readonly gain: number;
}

/**
 * What to fix first: the losses, ranked by the points that they would win back. Advice that is given more than once
 * is one loss, under the dimension where it costs most.
 */
export function lossesOf({ dimensions }: RubricScore): Loss[] {
  const byGain = (a: Loss, b: Loss): number => b.gain - a.gain;
  const losses = dimensions
    .flatMap(({ dimension, evidence }) =>
      evidence.map((entry) => ({ ...entry, dimension, gain: -entry.points * (dimension.weight ?? 1) })),
    )
    .filter((loss) => loss.points < 0)
    .sort(byGain);
  return [...groupBy(losses, ({ text, file, at }) => `${text} ${file} ${at?.start}`).values()]
    .flatMap((same) =>
      same.slice(0, 1).map((loss) => ({
        ...loss,
        gain: round(
          sum(same, ({ gain }) => gain),
          2,
        ),
      })),
    )
    .sort(byGain);
}

/** The dimensions in which a rule's findings cost points. */
export function dimensionsCiting(rubric: Rubric, rule: Rule): Dimension[] {
  return rubric.dimensions.filter(({ criteria, caps = [] }) =>
    [...criteria, ...caps].some(({ rules }) => rules?.includes(rule)),
  );
}

/** The same across all rubrics, for a reader: "Practical Usability (judge)". */
export function placesCiting(rule: Rule): string[] {
  return Object.values(RUBRICS).flatMap((rubric) =>
    dimensionsCiting(rubric, rule).map(({ name }) => `${name} (${rubric.id})`),
  );
}
