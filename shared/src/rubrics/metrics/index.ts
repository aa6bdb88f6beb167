import type { Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';

export const metrics: Rubric = {
  id: 'metrics',
  origin: 'skill-quality-metrics',
  decimals: 1,
  dimensions: [],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, { A: 90, B: 80, C: 70, D: 60, E: 50 }, 'F'), passed: score >= 70 }),
};
