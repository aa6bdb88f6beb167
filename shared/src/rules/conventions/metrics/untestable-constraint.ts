import { mustRulesOf } from '../../../measures/content/must-rules.js';
import { slice } from '../../../text/span.js';
import { excerpt } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

export const untestableConstraint: Rule = {
  id: 'untestable-constraint',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'A MUST DO or MUST NOT DO rule cannot be checked by looking at the work.',
    why: 'An agent believes that it follows best practices already, so such a rule changes nothing.',
    bad: { body: '### MUST DO\n\n- Follow best practices for launching.' },
    good: { body: '### MUST DO\n\n- Keep 30 minutes of margin at each end of a window.' },
  },
  check: (skill) =>
    mustRulesOf(skill).untestable.map((at) => ({
      at,
      message: `"${excerpt(slice(skill.text, at))}" cannot be checked. Name the behaviour or condition that you mean.`,
    })),
};
