import { missingDescription } from '../rules/fields/missing-description.js';
import { missingName } from '../rules/fields/missing-name.js';
import { missingFrontmatter } from '../rules/framing/missing-frontmatter.js';
import { unclosedFrontmatter } from '../rules/framing/unclosed-frontmatter.js';
import type { Rule } from '../rules/rule.js';
import { YAML_RULES } from '../rules/yaml/index.js';
import { textOf } from '../skill/frontmatter.js';
import { firstLineOf, placeOfField } from '../skill/skill.js';
import { findingsOfAll, reasonFrom } from './criteria.js';
import type { Evidence, Reason } from './rubric.js';

const SYNTAX_RULES = [missingFrontmatter, unclosedFrontmatter, ...YAML_RULES];
const REQUIRED_FIELDS = { name: missingName, description: missingDescription };

/** The rules that `whyUnusable` cites. */
export const UNUSABLE_RULES: readonly Rule[] = [...SYNTAX_RULES, ...Object.values(REQUIRED_FIELDS)];

/** Nothing when the frontmatter parses and has a name and a description. */
export function whyUnusable(evidence: Evidence): Reason | undefined {
  const { skill } = evidence;
  const at = firstLineOf(skill);
  if (skill.source.unreadable !== undefined)
    return {
      text: `There is no skill to load: ${skill.source.unreadable}. Supply a SKILL.md with a name and a description.`,
      at,
    };
  if (!skill.frontmatter.valid) {
    const errors = findingsOfAll(evidence, SYNTAX_RULES).filter(({ severity }) => severity === 'error');
    return reasonFrom(errors) ?? { text: 'Start the file with valid YAML between two lines of three dashes.', at };
  }
  for (const [key, rule] of Object.entries(REQUIRED_FIELDS)) {
    if (textOf(skill.frontmatter, key)) continue;
    return (
      reasonFrom(findingsOfAll(evidence, [rule])) ?? {
        text: `Give the skill a ${key}, as text.`,
        at: placeOfField(skill, key),
      }
    );
  }
  return undefined;
}
