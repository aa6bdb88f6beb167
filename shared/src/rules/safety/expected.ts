import type { Skill } from '../../skill/skill.js';
import type { Finding, Rule } from '../rule.js';

/** The same rule, whose warnings are info where the rest of the skill shows the step to be expected. */
export function asInfoWhere(isExpected: (skill: Skill, finding: Finding) => boolean, rule: Rule): Rule {
  return {
    ...rule,
    check: (skill, context) =>
      Array.from(rule.check(skill, context), (finding) =>
        (finding.severity ?? rule.severity) === 'warning' && isExpected(skill, finding)
          ? { ...finding, severity: 'info' }
          : finding,
      ),
  };
}
