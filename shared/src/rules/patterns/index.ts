import type { Rule } from '../rule.js';
import { buriedKnowledge } from './buried-knowledge.js';
import { checkboxProcedure } from './checkbox-procedure.js';
import { freedomMismatch } from './freedom-mismatch.js';
import { overEngineered } from './over-engineered.js';
import { teachesBasics } from './teaches-basics.js';

export const PATTERNS_RULES: readonly Rule[] = [
  teachesBasics,
  checkboxProcedure,
  buriedKnowledge,
  overEngineered,
  freedomMismatch,
];
