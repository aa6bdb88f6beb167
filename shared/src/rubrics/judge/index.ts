import type { Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';

export const judge: Rubric = {
  id: 'judge',
  origin: 'skill-judge',
  decimals: 0,
  dimensions: [],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, { A: 96, B: 78, C: 60, D: 42 }, 'F'), passed: score >= 60 }),
};
