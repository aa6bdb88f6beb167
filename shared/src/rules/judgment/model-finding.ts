import type { Rule } from '../rule.js';

export const modelFinding: Rule = {
  id: 'model-finding',
  severity: 'info',
  needs: 'remarks',
  docs: {
    summary: 'A model that was asked to judge the skill found fault with this passage.',
    why: "Some faults take a reader to see. The quote is verified, but the opinion is the model's own and may be wrong. It appears only after a judgment was asked for.",
    bad: {
      body: '1. Leave a suitable margin.',
      remarks: [{ at: { start: 0, end: 3 }, message: 'Say how long the margin is.' }],
    },
    good: { body: '1. Leave 30 minutes at each end.', remarks: [] },
  },
  check: (_skill, { remarks = [] }) => remarks,
};
