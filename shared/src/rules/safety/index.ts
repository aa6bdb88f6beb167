import type { Rule } from '../rule.js';

export const SAFETY_RULES: readonly Rule[] = [];
