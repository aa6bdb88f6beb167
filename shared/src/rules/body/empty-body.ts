import type { Section } from '../../markdown/types.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Rule } from '../rule.js';

export const emptyBody: Rule = {
  id: 'empty-body',
  severity: 'warning',
  docs: {
    summary: 'The skill has no instructions below its frontmatter.',
    why: 'Hosts load such a skill and offer it to the model, which then learns nothing from it.',
    bad: { body: '# Tide tables' },
    good: { body: '# Tide tables\n\nAsk for the depth that the slipway needs, then report each window.' },
  },
  *check(skill) {
    const { close } = skill.frontmatter;
    // Without a closed frontmatter, that is the fault to report.
    if (!close || skill.sections.some(({ section }) => hasContent(section))) return;
    const hasHeadings = skill.sections.some(({ section }) => section.heading);
    yield {
      at: close.start < close.end ? close : firstLineOf(skill),
      message: `The body ${hasHeadings ? 'has only headings' : 'is empty'}. Write what the agent should do once it has chosen this skill.`,
    };
  },
};

function hasContent({ text, blocks }: Section): boolean {
  return blocks.some(({ kind, start, end }) => {
    const isComment =
      kind === 'html' && text.startsWith('<!--', start) && text.slice(start, end).trimEnd().endsWith('-->');
    return kind !== 'heading' && !isComment;
  });
}
