import { mustRulesOf } from '../../measures/content/must-rules.js';
import { placeOfTitle } from '../../measures/structure/named-sections.js';
import { missingMustRules, MUST_RULES_ADVICE } from '../../rules/conventions/metrics/missing-must-rules.js';
import { untestableConstraint } from '../../rules/conventions/metrics/untestable-constraint.js';
import { counted } from '../../text/wording.js';
import { findingsOfAll, reasonFrom } from '../criteria.js';
import type { Criterion } from '../rubric.js';

export const CONSTRAINTS: Criterion = {
  label: 'Testable constraints',
  points: 100,
  basis: 'measured',
  rules: [missingMustRules, untestableConstraint],
  award(evidence) {
    const { count, untestable } = mustRulesOf(evidence.skill);
    if (count === 0)
      return { share: 0, text: MUST_RULES_ADVICE, at: placeOfTitle(evidence.skill), rule: missingMustRules };
    const testable = count - untestable.length;
    const tally = `${testable} of ${counted(count, 'constraint')} can be checked by looking.`;
    const vague = reasonFrom(findingsOfAll(evidence, [untestableConstraint]));
    return { ...vague, share: testable / count, text: vague ? `${tally} ${vague.text}` : tally };
  },
};
