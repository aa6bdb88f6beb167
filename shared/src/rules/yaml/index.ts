import type { Rule } from '../rule.js';

export const YAML_RULES: readonly Rule[] = [];
