import type { Rule } from '../rule.js';
import { brokenQuotes } from './broken-quotes.js';
import { commentCutsValue } from './comment-cuts-value.js';
import { duplicateKey } from './duplicate-key.js';
import { frontmatterTooLarge } from './frontmatter-too-large.js';
import { invalidYaml } from './invalid-yaml.js';
import { leadingIndicator } from './leading-indicator.js';
import { tabIndentation } from './tab-indentation.js';
import { unindentedLine } from './unindented-line.js';
import { unquotedColon } from './unquoted-colon.js';
import { unsupportedYaml } from './unsupported-yaml.js';

export const YAML_RULES: readonly Rule[] = [
  unquotedColon,
  leadingIndicator,
  brokenQuotes,
  commentCutsValue,
  tabIndentation,
  unindentedLine,
  duplicateKey,
  invalidYaml,
  unsupportedYaml,
  frontmatterTooLarge,
];
