import { mustRulesOf, mustSectionsOf } from '../../../measures/content/must-rules.js';
import { isEnglish } from '../../../prose/language.js';
import { placeOfHeading, placeOfTitle } from '../../../measures/structure/named-sections.js';
import type { Rule } from '../../rule.js';
import { addSection } from '../additions.js';
import { constraintsSectionsOf, MUST_BLANKS } from './required-parts.js';

export const MUST_RULES_ADVICE = 'List the rules of the work under "### MUST DO" and "### MUST NOT DO" headings.';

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
    const constraints = constraintsSectionsOf(skill).at(-1);
    // Without a "Constraints" section, the fix that adds one brings these headings along.
    const fixes = constraints && addSection(skill, '### MUST DO', MUST_BLANKS, constraints.end);
    yield empty
      ? { at: placeOfHeading(empty), message: 'List the rules under this heading.' }
      : { at: constraints ? placeOfHeading(constraints) : placeOfTitle(skill), message: MUST_RULES_ADVICE, fixes };
  },
};
