import type { RubricId } from '../ids.js';
import { audit } from './audit/index.js';
import { checklist } from './checklist/index.js';
import type { RubricDetails } from './details.js';
import { evaluator } from './evaluator/index.js';
import { judge } from './judge/index.js';
import { metrics } from './metrics/index.js';
import type { Rubric } from './rubric.js';

export const RUBRICS: { readonly [Id in RubricId]: Rubric<RubricDetails[Id]> } = {
  judge,
  metrics,
  audit,
  evaluator,
  checklist,
};
