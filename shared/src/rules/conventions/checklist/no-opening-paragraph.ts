import { opensWithParagraph, placeOfTitle, titleOf } from '../../../measures/structure/named-sections.js';
import type { Rule } from '../../rule.js';
import { addOpening } from '../additions.js';

export const noOpeningParagraph: Rule = {
  id: 'no-opening-paragraph',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'The body does not open with a title and a paragraph.',
    why: 'A reader should learn what the skill is for before its first heading, list or table.',
    bad: { body: '# Tide tables\n\n## Steps\n\n1. Read the table.' },
    good: { body: '# Tide tables\n\nFinds the hours in which a slipway has enough water.' },
  },
  *check(skill) {
    const title = titleOf(skill);
    if (title && opensWithParagraph(title.section)) return;
    yield {
      at: placeOfTitle(skill),
      message: title
        ? 'Follow the title with a paragraph that says what the skill is for.'
        : 'Open the body with a "# Title" heading and a paragraph under it.',
      fixes: addOpening(skill),
    };
  },
};
