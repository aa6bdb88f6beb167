import type { Rule } from '../rule.js';
import { importLeavesSkill } from './import-leaves-skill.js';
import { missingImport } from './missing-import.js';
import { missingScriptFile } from './missing-script-file.js';
import { moduleRunAsFile } from './module-run-as-file.js';
import { scriptSyntaxError } from './script-syntax-error.js';
import { unknownScriptOption } from './unknown-script-option.js';
import { wrongModuleType } from './wrong-module-type.js';

export const SCRIPTS_RULES: readonly Rule[] = [
  scriptSyntaxError,
  missingImport,
  missingScriptFile,
  importLeavesSkill,
  moduleRunAsFile,
  wrongModuleType,
  unknownScriptOption,
];
