import type { Rule } from '../rule.js';
import { accidentalArgument } from './accidental-argument.js';
import { accidentalCommand } from './accidental-command.js';
import { compatibilityContradicted } from './compatibility-contradicted.js';
import { hostOnlyMechanism } from './host-only-mechanism.js';

export const PORTABILITY_RULES: readonly Rule[] = [
  accidentalArgument,
  accidentalCommand,
  compatibilityContradicted,
  hostOnlyMechanism,
];
