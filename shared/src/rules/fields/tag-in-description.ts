import { commentAfter } from '../../hosts/meant.js';
import { LOADER_IDS } from '../../ids.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { matchSpan, slice } from '../../text/span.js';
import { headerRule, severityOf } from '../header.js';

const ANGLED = /<[^<>]{1,200}>/;
const LONGEST_PLACEHOLDER = 30;

export const tagInDescription = headerRule({
  id: 'tag-in-description',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  docs: {
    summary: 'The description holds angle brackets that a target host deletes or refuses.',
    why: 'Descriptions are put into an XML list. VS Code deletes everything from a `<` to the next `>`, and claude.ai rejects a description with a tag. Until a host is named, the loss of a short placeholder is info. So is any loss in a skill that only a Claude Code plugin ships, or that lies in the dot folder of an unknown host.',
    bad: { header: 'description: Reads tide tables. Use when the user asks for the tides at <port>.' },
    good: { header: 'description: Reads tide tables. Use when the user asks for the tides at a port.' },
  },
  *check({ frontmatter, targets, harm: harmOf }) {
    const harm = harmOf(['tag']);
    const field = fieldOf(frontmatter, 'description');
    if (!field || harm.hosts.length === 0) return;
    // Past a comment, the fault is the comment.
    if (commentAfter(frontmatter, field) && !textOf(frontmatter, 'description')?.includes('<')) return;
    const angled = ANGLED.exec(slice(frontmatter.text, field.valueAt));
    const losesOneWord = targets === LOADER_IDS && angled !== null && angled[0].length <= LONGEST_PLACEHOLDER;
    yield {
      at: angled ? matchSpan(angled, field.valueAt.start) : field.valueAt,
      severity: losesOneWord && harm.worst === 'altered' ? 'info' : severityOf(harm, 'hint'),
      problem: 'The description holds angle brackets.',
      harm,
      advice: 'Say it in words.',
    };
  },
});
