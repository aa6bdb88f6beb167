import type { Rule } from '../rule.js';

export const INSTRUCTIONS_RULES: readonly Rule[] = [];
