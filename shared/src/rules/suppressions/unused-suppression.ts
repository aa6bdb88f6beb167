import type { Rule } from '../rule.js';

const comment = '<!-- skillgauge-disable-next-line untagged-fence -- output -->';

export const unusedSuppression: Rule = {
  id: 'unused-suppression',
  severity: 'info',
  docs: {
    summary: 'A suppression silences nothing, or names a rule that does not exist.',
    why: 'A suppression that outlives its finding hides the next real one, and an agent pays tokens to read it.',
    bad: { body: `${comment}\n\`\`\`text\nHigh water 06:12\n\`\`\`` },
    good: { body: `${comment}\n\`\`\`\nHigh water 06:12\n\`\`\`` },
  },
  // Its findings depend on those of every other rule, so `applySuppressions` makes them.
  check: () => [],
};
