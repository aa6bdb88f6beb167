import { replace } from '../../text/edits.js';
import { harmAlone, headerRule } from '../header.js';

const MARK = { start: 0, end: 1 };

export const byteOrderMark = headerRule({
  id: 'byte-order-mark',
  severity: 'error',
  docs: {
    summary: 'The file starts with a byte-order mark, and a target host does not skip it.',
    why: 'The mark is invisible, but a host that looks for `---` at the first byte then finds no frontmatter.',
    bad: {
      text: '\uFEFF---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n---\n\nRead the table.\n',
      shown: 'A file saved as "UTF-8 with BOM".',
    },
    good: { shown: 'The same file saved as "UTF-8".' },
  },
  *check(header) {
    const harm = header.frontmatter.text.startsWith('\uFEFF') ? harmAlone(header, { before: '\uFEFF' }) : undefined;
    if (!harm?.hosts.length) return;
    yield {
      at: { start: 0, end: header.frontmatter.open?.end ?? MARK.end },
      problem: 'An invisible byte-order mark stands before the frontmatter.',
      harm,
      advice: 'Save the file as UTF-8 without it.',
      fixes: [{ title: 'Remove the byte-order mark', safe: true, edits: () => [replace(MARK, '')] }],
    };
  },
});
