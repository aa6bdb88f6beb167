import { insert, replace } from '../../text/edits.js';
import { headerRule } from '../header.js';
import type { Fix } from '../rule.js';

const FIELDS = '---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n';
const BODY = '\n# Tide tables\n\nRead the table.\n';
const NEVER_CLOSED = 'The frontmatter is never closed.';
const CLOSED_LATE = 'The frontmatter is not closed before the instructions start.';
const FENCE_AFTER_VALUE = /(?<![ \t-])[ \t]{0,8}--- *\n?$/;

export const unclosedFrontmatter = headerRule({
  id: 'unclosed-frontmatter',
  severity: 'error',
  docs: {
    summary: 'The frontmatter has no closing `---`.',
    why: 'Hosts cannot tell where the fields end and the instructions begin.',
    bad: { text: FIELDS + BODY },
    good: { text: `${FIELDS}---\n${BODY}` },
  },
  *check({ frontmatter: { text, open, close, yaml, oversized, fields }, text: whole, harm }) {
    if (!open || close || oversized) return;
    const edits: Fix['edits'] = () => {
      const failed = FENCE_AFTER_VALUE.exec(text.slice(yaml.start));
      if (failed) return [replace({ start: yaml.start + failed.index, end: yaml.end }, '\n---\n')];
      return [insert(yaml.end, text.endsWith('\n') ? '---\n' : '\n---\n')];
    };
    const isStray = fields.length === 0;
    const isClosedLate = !isStray && whole.includes('\n---', yaml.end - 1);
    yield {
      at: open,
      problem: isClosedLate ? CLOSED_LATE : NEVER_CLOSED,
      harm: harm(isStray ? ['frontmatter', 'missing'] : ['frontmatter']),
      advice: isStray
        ? 'No field follows it. Put the name and the description here, and a line of "---" below them.'
        : 'Add a line of "---" after the last field.',
      fixes: isStray ? [] : [{ title: 'Close the frontmatter', safe: false, edits }],
    };
  },
});
