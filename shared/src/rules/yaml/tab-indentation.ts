import { replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { headerRule } from '../header.js';
import { complaintsAbout } from './complaints.js';

export const tabIndentation = headerRule({
  id: 'tab-indentation',
  severity: 'error',
  docs: {
    summary: 'A line of the frontmatter is indented with a tab or a non-breaking space.',
    why: 'YAML counts only ordinary spaces as indentation, though the others look the same in an editor.',
    bad: { header: 'metadata:\n\tauthor: Harbour Office' },
    good: { header: 'metadata:\n  author: Harbour Office' },
  },
  check: (header) =>
    complaintsAbout(header, ['tab'], ({ at, field }) => {
      const { text } = header.frontmatter;
      const spaced = (indent: string): string => indent.replaceAll('\t', '  ').replaceAll('\u00A0', ' ');
      const culprit = /^ *\t/.test(slice(text, at)) ? 'a tab' : 'a non-breaking space';
      return {
        problem: `This line is indented with ${culprit}, which breaks the YAML.`,
        advice: 'Indent with spaces.',
        fixes: [
          {
            title: 'Indent with spaces',
            safe: true,
            edits: () => [replace(field, slice(text, field).replace(/^[ \t\u00A0]+/gm, spaced))],
          },
        ],
      };
    }),
});
