import type { Rule } from '../rule.js';

export const PORTABILITY_RULES: readonly Rule[] = [];
