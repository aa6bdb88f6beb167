import { DESCRIPTION_LIMIT } from '../../hosts/fields.js';
import { LISTING_LIMIT, listingOf } from '../../hosts/models/claude-code.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { counted, grouped } from '../../text/wording.js';
import { headerRule } from '../header.js';

export const listingTooLong = headerRule({
  id: 'listing-too-long',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  docs: {
    summary: 'The description and `when_to_use` together are longer than the 1,536 characters that Claude Code lists.',
    why: 'The model never sees what lies past the cut, and that is usually where the triggers are. In the dot folder of an unknown host it is info.',
    bad: {
      header: `when_to_use: ${'Use when the user plans a launch. '.repeat(45)}`.trim(),
      shown: 'A description of 115 characters and a when_to_use of 1,529.',
    },
    good: { header: 'when_to_use: Use when the user plans a launch.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  *check({ frontmatter, harm: harmOf }) {
    const harm = harmOf(['listing-length']);
    const field = fieldOf(frontmatter, 'when_to_use') ?? fieldOf(frontmatter, 'description');
    const description = textOf(frontmatter, 'description') ?? '';
    // A description that is too long by itself has its own finding, which tells of this cut too.
    if (!field || harm.hosts.length === 0 || codePointsIn(description) > DESCRIPTION_LIMIT) return;
    const { length } = listingOf(description, textOf(frontmatter, 'when_to_use'));
    yield {
      at: field.valueAt,
      problem: `The description and when_to_use come to ${counted(length, 'character')}.`,
      harm,
      advice: `Shorten them to ${grouped(LISTING_LIMIT)}, and put the main triggers first.`,
    };
  },
});
