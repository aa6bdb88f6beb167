import { FRAMING_RULES } from '../framing/index.js';
import type { Rule } from '../rule.js';
import { YAML_RULES } from '../yaml/index.js';
import { agentWithoutFork } from './agent-without-fork.js';
import { compatibilityTooLong } from './compatibility-too-long.js';
import { descriptionTooLong } from './description-too-long.js';
import { invalidName } from './invalid-name.js';
import { invalidOpenaiYaml } from './invalid-openai-yaml.js';
import { invalidValue } from './invalid-value.js';
import { listingTooLong } from './listing-too-long.js';
import { malformedToolRule } from './malformed-tool-rule.js';
import { missingDescription } from './missing-description.js';
import { missingName } from './missing-name.js';
import { misspeltKey } from './misspelt-key.js';
import { nameMismatch } from './name-mismatch.js';
import { nonTextMetadata } from './non-text-metadata.js';
import { notLoadedAsWritten } from './not-loaded-as-written.js';
import { pastUploadLimit } from './past-upload-limit.js';
import { reservedName } from './reserved-name.js';
import { tagInDescription } from './tag-in-description.js';
import { uninvocableSkill } from './uninvocable-skill.js';
import { unknownKey } from './unknown-key.js';
import { unknownTool } from './unknown-tool.js';
import { unquotedVersion } from './unquoted-version.js';
import { wrongType } from './wrong-type.js';

const SPECIFIC_RULES = [
  missingName,
  invalidName,
  nameMismatch,
  reservedName,
  missingDescription,
  descriptionTooLong,
  listingTooLong,
  tagInDescription,
  compatibilityTooLong,
  misspeltKey,
  unknownKey,
  wrongType,
  invalidValue,
  nonTextMetadata,
  unquotedVersion,
  agentWithoutFork,
  uninvocableSkill,
  unknownTool,
  malformedToolRule,
  invalidOpenaiYaml,
  pastUploadLimit,
];

export const FIELDS_RULES: readonly Rule[] = [
  ...SPECIFIC_RULES,
  notLoadedAsWritten([...FRAMING_RULES, ...YAML_RULES, ...SPECIFIC_RULES]),
];
