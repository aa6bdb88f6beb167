import { bodyWordsOf } from '../../../measures/content/depth.js';
import { placeOfTitle } from '../../../measures/structure/named-sections.js';
import { counted, grouped } from '../../../text/wording.js';
import { bodyTooLong } from '../../body/body-too-long.js';
import type { Rule } from '../../rule.js';
import { fires } from '../../run.js';

export const WORDS_WANTED = 3000;

export const shallowBody: Rule = {
  id: 'shallow-body',
  severity: 'hint',
  convention: 'metrics',
  docs: {
    summary: 'The body has fewer than 3,000 words.',
    why: "The metrics rubric takes length for depth. The specification's advice comes first, so this is silent once the body is over 500 lines or 5,000 tokens.",
    bad: { body: '# Tide tables\n\nFind the window.' },
    good: { body: `# Tide tables\n\n${'Go at high tide. '.repeat(750)}`, shown: 'A body of 3,000 words or more.' },
  },
  *check(skill, context) {
    const words = bodyWordsOf(skill);
    if (words >= WORDS_WANTED || fires(bodyTooLong, skill, context)) return;
    yield {
      at: placeOfTitle(skill),
      message: `The body has ${counted(words, 'word')} and this rubric expects ${grouped(WORDS_WANTED)}. Add worked examples and edge cases.`,
    };
  },
};
