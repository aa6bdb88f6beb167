import type { Rule } from '../rule.js';
import { malformedSuppression } from './malformed-suppression.js';
import { unusedSuppression } from './unused-suppression.js';

export const SUPPRESSIONS_RULES: readonly Rule[] = [malformedSuppression, unusedSuppression];
