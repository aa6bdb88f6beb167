import type { Rule } from '../rule.js';

export const LIBRARY_RULES: readonly Rule[] = [];
