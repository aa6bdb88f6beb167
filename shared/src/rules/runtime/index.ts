import type { Rule } from '../rule.js';
import { argumentsCountedFromOne } from './arguments-counted-from-one.js';
import { forkedSkillAsksUser } from './forked-skill-asks-user.js';
import { hookScriptNotFound } from './hook-script-not-found.js';
import { injectedCommandNotAllowed } from './injected-command-not-allowed.js';
import { invalidHooks } from './invalid-hooks.js';
import { manualOnlyIgnored } from './manual-only-ignored.js';
import { missingPluginFile } from './missing-plugin-file.js';
import { pathBreaksOnInstall } from './path-breaks-on-install.js';
import { unfilledVariable } from './unfilled-variable.js';
import { unknownVariable } from './unknown-variable.js';

export const RUNTIME_RULES: readonly Rule[] = [
  argumentsCountedFromOne,
  forkedSkillAsksUser,
  hookScriptNotFound,
  injectedCommandNotAllowed,
  invalidHooks,
  manualOnlyIgnored,
  missingPluginFile,
  pathBreaksOnInstall,
  unfilledVariable,
  unknownVariable,
];
