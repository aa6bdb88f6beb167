import { triggerTermsOf } from '../../../measures/description/trigger-terms.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';
import { GOOD_TRIGGERS } from './missing-triggers.js';

export const noConversationalTrigger: Rule = {
  id: 'no-conversational-trigger',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'No trigger is worded as a user would ask.',
    why: 'Someone who does not know the technical term still has to reach the skill.',
    bad: { header: 'metadata:\n  triggers: tide table, launch window, slipway depth, high water, chart datum' },
    good: { header: GOOD_TRIGGERS },
  },
  *check(skill) {
    const { terms, conversational } = triggerTermsOf(skill.frontmatter);
    if (terms.length === 0 || conversational !== false) return;
    yield {
      at: placeOfMetadata(skill, 'triggers'),
      message: 'Add a trigger that starts with "how do", "what is", "help with", "when to" or "why use".',
    };
  },
};
