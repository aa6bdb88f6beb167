import type { Rule } from '../rule.js';
import { modelFinding } from './model-finding.js';

export const JUDGMENT_RULES: readonly Rule[] = [modelFinding];
