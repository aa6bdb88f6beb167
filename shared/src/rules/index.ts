import { BODY_RULES } from './body/index.js';
import { BUNDLE_RULES } from './bundle/index.js';
import { CAPABILITIES_RULES } from './capabilities/index.js';
import { CONVENTIONS_RULES } from './conventions/index.js';
import { DESCRIPTION_RULES } from './description/index.js';
import { FIELDS_RULES } from './fields/index.js';
import { FRAMING_RULES } from './framing/index.js';
import { INSTRUCTIONS_RULES } from './instructions/index.js';
import { JUDGMENT_RULES } from './judgment/index.js';
import { LIBRARY_RULES } from './library/index.js';
import { NAMES_RULES } from './names/index.js';
import { PATTERNS_RULES } from './patterns/index.js';
import { PLUGIN_RULES } from './plugin/index.js';
import { PORTABILITY_RULES } from './portability/index.js';
import { RUNTIME_RULES } from './runtime/index.js';
import { SAFETY_RULES } from './safety/index.js';
import { SCRIPTS_RULES } from './scripts/index.js';
import { SUPPRESSIONS_RULES } from './suppressions/index.js';
import { YAML_RULES } from './yaml/index.js';
import type { Rule } from './rule.js';

export const RULES_BY_TOPIC: Readonly<Record<string, readonly Rule[]>> = {
  framing: FRAMING_RULES,
  yaml: YAML_RULES,
  fields: FIELDS_RULES,
  portability: PORTABILITY_RULES,
  runtime: RUNTIME_RULES,
  description: DESCRIPTION_RULES,
  body: BODY_RULES,
  bundle: BUNDLE_RULES,
  scripts: SCRIPTS_RULES,
  safety: SAFETY_RULES,
  capabilities: CAPABILITIES_RULES,
  instructions: INSTRUCTIONS_RULES,
  patterns: PATTERNS_RULES,
  library: LIBRARY_RULES,
  plugin: PLUGIN_RULES,
  names: NAMES_RULES,
  conventions: CONVENTIONS_RULES,
  judgment: JUDGMENT_RULES,
  suppressions: SUPPRESSIONS_RULES,
};

export const RULES: readonly Rule[] = Object.values(RULES_BY_TOPIC).flat();

const BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

export function ruleById(id: string): Rule | undefined {
  return BY_ID.get(id);
}
