import type { Rule } from '../rule.js';

export const FIELDS_RULES: readonly Rule[] = [];
