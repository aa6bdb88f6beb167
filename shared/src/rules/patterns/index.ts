import type { Rule } from '../rule.js';

export const PATTERNS_RULES: readonly Rule[] = [];
