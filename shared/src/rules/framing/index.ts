import type { Rule } from '../rule.js';

export const FRAMING_RULES: readonly Rule[] = [];
