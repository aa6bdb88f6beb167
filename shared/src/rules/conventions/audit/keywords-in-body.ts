import { placeOfHeading, sectionsNamed } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import { advised } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

const keywordSectionsOf = sectionsNamed(phrase`^ (keywords | (trigger | activation) (keywords | phrases | words)) $`);

export const keywordsInBody: Rule = {
  id: 'keywords-in-body',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: 'The body has a section of keywords.',
    why: 'The body is read only after the skill has been chosen, so words there bring in no request.',
    bad: { body: '# Tide tables\n\n## Keywords\n\ntides, slipway, launch' },
    good: {
      header: 'description: Finds launch windows in a tide table. Use when the user asks about tides or a slipway.',
    },
  },
  *check(skill) {
    const [first] = keywordSectionsOf(skill);
    if (first)
      yield {
        at: placeOfHeading(first),
        ...advised('Keywords here trigger nothing.', 'Work them into the description.'),
      };
  },
};
