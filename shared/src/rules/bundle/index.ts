import type { Rule } from '../rule.js';

export const BUNDLE_RULES: readonly Rule[] = [];
