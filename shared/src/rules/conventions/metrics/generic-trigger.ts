import { triggerTermsOf } from '../../../measures/description/trigger-terms.js';
import { listed } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';
import { GOOD_TRIGGERS } from './missing-triggers.js';

export const genericTrigger: Rule = {
  id: 'generic-trigger',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'A trigger is one generic word.',
    why: 'A word such as "data" matches requests that have nothing to do with the skill.',
    bad: { header: 'metadata:\n  triggers: data, launch window, slipway depth, high water, how do i plan a launch' },
    good: { header: GOOD_TRIGGERS },
  },
  *check(skill) {
    const { generic } = triggerTermsOf(skill.frontmatter);
    if (generic.length === 0) return;
    yield {
      at: placeOfMetadata(skill, 'triggers'),
      message: `${listed(generic.map((word) => `"${word}"`))} would match almost any request. Use a phrase from the skill's own field instead.`,
    };
  },
};
