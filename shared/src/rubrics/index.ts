import type { RubricId } from '../ids.js';
import { audit } from './audit/index.js';
import { checklist } from './checklist/index.js';
import { evaluator } from './evaluator/index.js';
import { judge } from './judge/index.js';
import { metrics } from './metrics/index.js';
import type { Rubric } from './rubric.js';

export const RUBRICS: Readonly<Record<RubricId, Rubric>> = { judge, metrics, audit, evaluator, checklist };
