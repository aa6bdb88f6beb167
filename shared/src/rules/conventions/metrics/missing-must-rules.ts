import { isEnglish } from '../../../measures/language.js';
import { mustRulesOf, mustSectionsOf } from '../../../measures/must-rules.js';
import { placeOfHeading, placeOfTitle } from '../../../measures/named-sections.js';
import type { Rule } from '../../rule.js';
import { addSection } from '../additions.js';

export const MUST_RULES_ADVICE = 'List the rules of the work under "### MUST DO" and "### MUST NOT DO" headings.';
const BLANKS = '- [TODO: a rule that can be checked by looking]\n\n### MUST NOT DO\n\n- [TODO: a mistake to avoid]';

export const missingMustRules: Rule = {
  id: 'missing-must-rules',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'No rules are listed under MUST DO or MUST NOT DO.',
    why: 'The metrics rubric reads constraints from these two headings alone.',
    bad: { body: '## Constraints\n\nKeep 30 minutes of margin.' },
    good: { body: '## Constraints\n\n### MUST DO\n\n- Keep 30 minutes of margin.' },
  },
  *check(skill) {
    if (mustRulesOf(skill).count > 0 || !isEnglish(skill)) return;
    const [empty] = mustSectionsOf(skill);
    yield empty
      ? { at: placeOfHeading(empty), message: 'List the rules under this heading.' }
      : { at: placeOfTitle(skill), message: MUST_RULES_ADVICE, fixes: addSection(skill, '### MUST DO', BLANKS) };
  },
};
