import type { Rule } from '../rule.js';
import { builtInCommandName } from './built-in-command-name.js';
import { callsManualSkill } from './calls-manual-skill.js';
import { leftoverReference } from './leftover-reference.js';
import { unresolvedName } from './unresolved-name.js';
import { wrongMcpName } from './wrong-mcp-name.js';

export const NAMES_RULES: readonly Rule[] = [
  unresolvedName,
  wrongMcpName,
  callsManualSkill,
  builtInCommandName,
  leftoverReference,
];
