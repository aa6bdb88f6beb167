import type { Rule } from '../rules/rule.js';
import { groupBy } from '../text/groups.js';
import { round, sum } from '../text/numbers.js';
import { RUBRICS } from './index.js';
import type { Dimension, Rubric, RubricScore, ScoreEntry } from './rubric.js';

export interface Loss extends ScoreEntry {
  readonly dimension: Dimension;
  /** What mending it would add to the rubric's total; for an estimate, at most. */
  readonly gain: number;
}

/**
 * The losses, ranked by the points that they would win back. Advice that is given more than once
 * is one loss, under the dimension where it costs most.
 */
export function lossesOf({ dimensions }: RubricScore): Loss[] {
  const losses: Loss[] = [];
  for (const { dimension, evidence } of dimensions)
    for (const { text, advice, at, file, rule, kind, criterion, share, points } of evidence) {
      const gain = -points * (dimension.weight ?? 1);
      if (gain > 0) losses.push({ text, advice, at, file, rule, kind, criterion, share, points, dimension, gain });
    }
  const merged: Loss[] = [];
  for (const same of groupBy(losses.sort(byGain), ({ text, file, at }) => `${text} ${file} ${at?.start}`).values()) {
    const gain = sum(same, (loss) => loss.gain);
    if (same[0]) merged.push({ ...same[0], gain: round(gain, 2) });
  }
  return merged.sort(byGain);
}

function byGain(a: Loss, b: Loss): number {
  return b.gain - a.gain;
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
