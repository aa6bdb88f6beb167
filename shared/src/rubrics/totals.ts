import { sum } from '../text/numbers.js';
import type { DimensionScore } from './rubric.js';

export function weightedTotal(dimensions: readonly DimensionScore[]): { score: number; max: number } {
  const weighted = (valueOf: (scored: DimensionScore) => number): number =>
    sum(dimensions, (scored) => valueOf(scored) * (scored.dimension.weight ?? 1));
  return { score: weighted((scored) => scored.score ?? 0), max: Math.round(weighted((scored) => scored.max)) };
}

/** The label of the first band whose lower bound the score reaches, of bands in falling order. */
export function bandOf(score: number, bands: Readonly<Record<string, number>>, lowest: string): string {
  return Object.entries(bands).find(([, bound]) => score >= bound)?.[0] ?? lowest;
}
