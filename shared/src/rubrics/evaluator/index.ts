import type { Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';

export const evaluator: Rubric = {
  id: 'evaluator',
  origin: 'skill-evaluator',
  decimals: 2,
  dimensions: [],
  total: weightedTotal,
  verdict: (score) => ({
    verdict: bandOf(score, { EXCELLENT: 4.5, GOOD: 3.5, 'NEEDS IMPROVEMENT': 2.5 }, 'NEEDS MAJOR REVISION'),
    passed: score >= 3.5,
  }),
};
