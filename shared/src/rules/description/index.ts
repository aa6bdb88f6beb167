import type { Rule } from '../rule.js';

export const DESCRIPTION_RULES: readonly Rule[] = [];
