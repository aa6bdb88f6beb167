import type { Rule } from '../rule.js';
import { banWithoutReason } from './ban-without-reason.js';
import { contradictoryRules } from './contradictory-rules.js';
import { endlessLoop } from './endless-loop.js';
import { missingPromisedSection } from './missing-promised-section.js';
import { repeatedInstruction } from './repeated-instruction.js';
import { stepsOutOfOrder } from './steps-out-of-order.js';
import { vagueWarning } from './vague-warning.js';

export const INSTRUCTIONS_RULES: readonly Rule[] = [
  banWithoutReason,
  contradictoryRules,
  endlessLoop,
  missingPromisedSection,
  repeatedInstruction,
  stepsOutOfOrder,
  vagueWarning,
];
