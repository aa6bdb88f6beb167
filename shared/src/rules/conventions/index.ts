import type { Rule } from '../rule.js';

export const CONVENTIONS_RULES: readonly Rule[] = [];
