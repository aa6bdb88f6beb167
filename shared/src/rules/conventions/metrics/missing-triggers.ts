import { checkOf } from '../../house/index.js';
import type { Rule } from '../../rule.js';

export const GOOD_TRIGGERS =
  'metadata:\n  triggers: tide table, launch window, slipway depth, high water, how do i plan a launch';

export const missingTriggers: Rule = {
  id: 'missing-triggers',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'The frontmatter lists no triggers.',
    why: 'The router that the metrics rubric was written for picks skills by `metadata.triggers`. Other hosts read the description alone.',
    bad: { header: 'metadata:\n  domain: sailing' },
    good: { header: GOOD_TRIGGERS },
  },
  check: checkOf({
    requireField: ['metadata.triggers', 'triggers'],
    message: 'List 5 to 8 phrases that should bring this skill up, separated by commas.',
  }),
};
