import type { Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';

export const audit: Rubric = {
  id: 'audit',
  origin: 'skill-audit',
  decimals: 1,
  dimensions: [],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, { PASS: 4, 'PASS WITH NOTES': 3 }, 'FAIL'), passed: score >= 3 }),
};
