import { NEXT_LINE, suppressionsOf, WHOLE_FILE } from '../../suppressions.js';
import type { Rule } from '../rule.js';

const above = (comment: string): string => `<!-- ${comment} -->\n\`\`\`\nHigh water 06:12\n\`\`\``;

export const malformedSuppression: Rule = {
  id: 'malformed-suppression',
  severity: 'warning',
  docs: {
    summary: 'A suppression comment lacks its scope, its rule or its reason.',
    why: 'Without a scope and a rule it silences nothing. Without a reason, the next author cannot tell whether it is still wanted.',
    bad: { body: above(NEXT_LINE) },
    good: { body: above(`${NEXT_LINE} untagged-fence -- plain output`) },
  },
  *check(skill) {
    for (const { file, start, end, covers, rules, reason, isPastLimit } of suppressionsOf(skill)) {
      if (isPastLimit) continue;
      const place = { file, at: { start, end } };
      if (!covers)
        yield { ...place, message: `This comment silences nothing. Start it with ${NEXT_LINE} or ${WHOLE_FILE}.` };
      else if (rules.length === 0) yield { ...place, message: 'This comment silences nothing. Name the rule in it.' };
      else if (!reason)
        yield { ...place, severity: 'hint', message: 'Say why the rule is silenced: add " -- " and a reason.' };
    }
  },
};
