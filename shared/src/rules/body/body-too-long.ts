import type { PlacedSection } from '../../markdown/types.js';
import { bodyBytesOf, sectionTokensOf, tokensFor } from '../../measures/size.js';
import { lineCountOf, positionAt } from '../../skill/document.js';
import { firstLineOf } from '../../skill/skill.js';
import { shift } from '../../text/span.js';
import { advised, counted, excerpt, grouped, listed } from '../../text/wording.js';
import { optionOf, type Rule } from '../rule.js';

// The limits are advice, and a split is much work. Short lines cost little, so lines alone make no warning.
const PAST_BOTH = 2;
const PAST_TOKENS = 3;
const SECTIONS_NAMED = 3;

export const bodyTooLong: Rule = {
  id: 'body-too-long',
  severity: 'info',
  options: { lines: 500, tokens: 5_000 },
  docs: {
    summary: 'The body is over 500 lines or 5,000 tokens. At twice both, or three times the tokens, it is a warning.',
    why: 'All of it enters the context each time the skill is used, whether or not the task needs it. A reference file costs nothing until it is read.',
    bad: {
      body: `# Tide tables\n\n## Harbours\n\n${'- Dover: add 12 minutes.\n'.repeat(510)}`,
      shown: 'A SKILL.md that lists the corrections for 510 harbours, one to a line.',
    },
    good: {
      body: 'When the user names a harbour, look it up in [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': '- Dover: add 12 minutes.' },
    },
    source: 'https://agentskills.io/specification',
  },
  *check(skill, context) {
    const sizes = [
      { unit: 'line', size: lineCountOf(skill) - positionAt(skill, skill.frontmatter.bodyStart).line },
      { unit: 'token', size: tokensFor(bodyBytesOf(skill)) },
    ].map((measure) => ({ ...measure, most: optionOf(bodyTooLong, `${measure.unit}s`, context) }));
    const over = sizes.filter(({ size, most }) => size > most);
    if (over.length === 0) return;
    const isFarOver =
      sizes.every(({ size, most }) => size > most * PAST_BOTH) ||
      sizes.some(({ unit, size, most }) => unit === 'token' && size > most * PAST_TOKENS);
    const title = skill.sections.find(({ section }) => section.heading);
    yield {
      at: title?.section.heading ? shift(title.section.heading, title.start) : firstLineOf(skill),
      severity: isFarOver ? 'warning' : 'info',
      ...advised(
        `The body has ${listed(over.map(({ size, unit }) => counted(size, unit)))}; keep it under ${listed(over.map(({ most }) => grouped(most)))}.`,
        'Move what only some tasks need to reference files.',
        largest(skill.sections),
      ),
    };
  },
};

function largest(sections: readonly PlacedSection[]): string {
  const titles = sections
    .map(({ section }) => ({ heading: section.heading, tokens: sectionTokensOf(section) }))
    .sort((a, b) => b.tokens - a.tokens)
    .slice(0, SECTIONS_NAMED)
    .flatMap(({ heading }) => (heading ? `"${excerpt(heading.title, 40)}"` : []));
  return titles.length > 1 ? ` The largest sections are ${listed(titles)}.` : '';
}
