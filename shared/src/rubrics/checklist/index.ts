import type { Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';

export const checklist: Rubric = {
  id: 'checklist',
  origin: 'skill-eval',
  decimals: 0,
  dimensions: [],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, { PASS: 26 }, 'FAIL'), passed: score >= 26 }),
};
