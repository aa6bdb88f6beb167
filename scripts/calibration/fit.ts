import type { Report } from '../../shared/src/analyze.js';
import { judge } from '../../shared/src/rubrics/judge/index.js';
import type { Criterion, RubricScore } from '../../shared/src/rubrics/rubric.js';
import { sum } from '../../shared/src/text/numbers.js';
import { agreementOf, type Label } from './agreement.js';

export interface Sample extends Label {
  readonly ours: RubricScore;
  /** For each dimension, the lowest of its caps. */
  readonly ceilings: readonly number[];
}

/** A criterion's weight within its dimension; 1 where none is given. */
type Weights = ReadonlyMap<Criterion, number>;

const CHOICES = [1, 0.5, 2];
const LEAST_GAIN = 0.002;
const PASSES = 2;
// The rubric itself fixes the points within this dimension.
const FIXED = 'specification';

export function sampleOf(label: Label, report: Report): Sample {
  const ceilings = judge.dimensions.map(({ caps = [] }) =>
    Math.min(...caps.map((cap) => cap.limit(report)?.most ?? Infinity)),
  );
  return { ...label, ours: report.score('judge'), ceilings };
}

/** Tries each criterion at half and at double weight, and keeps what clearly helps. */
export function fitWeights(samples: readonly Sample[]): Weights {
  const weights = new Map<Criterion, number>();
  const agreement = (): number => agreementOf(samples, (sample) => scoreWith(weights, sample)).mean;
  const criteria = judge.dimensions.flatMap(({ id, criteria }) => (id === FIXED ? [] : criteria));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const criterion of criteria) {
      let best = { weight: 1, mean: -Infinity };
      for (const weight of CHOICES) {
        weights.set(criterion, weight);
        const mean = agreement();
        if (mean > best.mean + LEAST_GAIN) best = { weight, mean };
      }
      weights.set(criterion, best.weight);
    }
  }
  return weights;
}

export function scoreWith(weights: Weights, { ours, ceilings }: Sample): number {
  return sum(ours.dimensions.entries(), ([i, { dimension, score, max, evidence }]) => {
    if (dimension.id === FIXED) return score ?? 0;
    const weightOf = ({ criterion }: (typeof evidence)[number]): number =>
      criterion ? (weights.get(criterion) ?? 1) : 0;
    const share = sum(evidence, (entry) => entry.share * weightOf(entry)) / sum(evidence, weightOf);
    return Math.round(Math.min(max * share, ceilings[i] ?? max));
  });
}
