import { triggerTermsOf } from '../../../measures/description/trigger-terms.js';
import { counted } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';
import { GOOD_TRIGGERS } from './missing-triggers.js';

export const triggerCount: Rule = {
  id: 'trigger-count',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'There are fewer than five triggers, or more than eight.',
    why: 'Too few miss requests that the skill should take, and too many take requests from other skills.',
    bad: { header: 'metadata:\n  triggers: tide table, how do i plan a launch' },
    good: { header: GOOD_TRIGGERS },
  },
  *check(skill) {
    const { length } = triggerTermsOf(skill.frontmatter).terms;
    if (length === 0 || (length >= 5 && length <= 8)) return;
    yield {
      at: placeOfMetadata(skill, 'triggers'),
      message: `The skill has ${counted(length, 'trigger')}. ${length < 5 ? 'List at least 5' : 'Keep the best 8'}.`,
    };
  },
};
