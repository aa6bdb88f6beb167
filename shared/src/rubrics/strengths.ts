import type { DimensionScore } from './rubric.js';

const MOST_STRENGTHS = 3;
const STRONG = 0.8;

/**
 * What the best dimensions do well; in a weak skill, what its least weak one does. One that is capped for saying too
 * little has nothing to praise but faults that it lacks.
 */
export function strengthsOf(dimensions: readonly DimensionScore[]): string[] {
  const shareOf = ({ score, max, dimension: { min = 0 } }: DimensionScore): number =>
    ((score ?? min) - min) / (max - min);
  return dimensions
    .filter(({ evidence }) => !evidence.some(({ criterion, rule, points }) => !criterion && !rule && points < 0))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .filter((scored, rank) => shareOf(scored) >= 0.5 || (rank === 0 && shareOf(scored) > 0))
    .flatMap(({ dimension, evidence }) => {
      const praise = evidence.filter(({ share, kind }) => kind === 'none' && share >= STRONG).map(({ text }) => text);
      return praise.length > 0 ? `${dimension.name}: ${praise.slice(0, 2).join(' ')}` : [];
    })
    .slice(0, MOST_STRENGTHS);
}
