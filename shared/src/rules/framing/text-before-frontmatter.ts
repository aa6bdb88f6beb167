import { insert, replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { harmAlone, headerRule } from '../header.js';
import type { Fix } from '../rule.js';

const FILE = '---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n---\n';
const NOTICE = '<!-- Copyright Harbour Office -->\n';
const BODY = '\nRead the table.\n';

export const textBeforeFrontmatter = headerRule({
  id: 'text-before-frontmatter',
  severity: 'error',
  docs: {
    summary: 'A blank line, a comment or other text comes before the opening `---`.',
    why: 'Every host looks for the frontmatter on the very first line, and takes it for ordinary text anywhere else.',
    bad: { text: NOTICE + FILE + BODY },
    good: { text: `${FILE}\n${NOTICE}${BODY}` },
  },
  *check(header) {
    const { text, open, close, bodyStart } = header.frontmatter;
    const at = { start: text.startsWith('\uFEFF') ? 1 : 0, end: open?.start ?? 0 };
    if (at.end <= at.start) return;
    const before = slice(text, at).trim();
    const remove: Fix = { title: 'Remove the blank space', safe: true, edits: () => [replace(at, '')] };
    const move: Fix = {
      title: 'Move it below the frontmatter',
      safe: false,
      edits: () => [replace(at, ''), insert(bodyStart, `\n${before}\n`)],
    };
    yield {
      at: before ? { start: at.start, end: at.end - 1 } : { start: at.start, end: open?.end ?? at.end },
      problem: `${before ? 'Text' : 'A blank line'} stands before the frontmatter.`,
      harm: harmAlone(header, { before: '\n' }),
      advice: 'Start the file with "---".',
      fixes: before ? (close ? [move] : []) : [remove],
    };
  },
});
