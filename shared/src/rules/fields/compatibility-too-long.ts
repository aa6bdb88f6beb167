import { COMPATIBILITY_LIMIT } from '../../hosts/fields.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { counted } from '../../text/wording.js';
import { headerRule, severityOf } from '../header.js';

export const compatibilityTooLong = headerRule({
  id: 'compatibility-too-long',
  severity: 'warning',
  docs: {
    summary: '`compatibility` is longer than 500 characters.',
    why: "That is the specification's limit, and both validators enforce it.",
    bad: {
      header: `compatibility: ${'Needs a network. '.repeat(30)}`.trim(),
      shown: 'A compatibility of 509 characters.',
    },
    good: { header: 'compatibility: Needs Python 3.10 and network access.' },
    source: 'https://agentskills.io/specification',
  },
  *check({ frontmatter, harm: harmOf }) {
    const field = fieldOf(frontmatter, 'compatibility');
    const length = codePointsIn(textOf(frontmatter, 'compatibility'));
    if (!field || length <= COMPATIBILITY_LIMIT) return;
    const harm = harmOf(['length'], field.key);
    yield {
      at: field.valueAt,
      severity: severityOf(harm, 'warning'),
      problem: `The compatibility has ${counted(length, 'character')}; the limit is ${COMPATIBILITY_LIMIT}.`,
      harm,
      advice: 'Name only the requirements here, and move the set-up into the body.',
    };
  },
});
