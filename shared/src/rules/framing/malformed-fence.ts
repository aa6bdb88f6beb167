import type { Harm } from '../../hosts/harm.js';
import { replace } from '../../text/edits.js';
import { slice, type Span } from '../../text/span.js';
import { harmAlone, headerRule, type Complaint } from '../header.js';

const FIELDS = 'name: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.';
const FENCE_MARKS = /^\s*(?:[—–-]+(?: ?ya?ml)?|\.{3})/;

export const malformedFence = headerRule({
  id: 'malformed-fence',
  severity: 'error',
  docs: {
    summary: 'A line that opens or closes the frontmatter is not exactly `---`.',
    why: 'Hosts differ in what they forgive. One space after the opening fence makes two of them skip the skill, and one after the closing fence makes Gemini CLI lose the whole body.',
    bad: { text: `---\n${FIELDS}\n----\n\nRead the table.\n` },
    good: { text: `---\n${FIELDS}\n---\n\nRead the table.\n` },
  },
  *check(header) {
    const { text, open, close } = header.frontmatter;
    const [opening, closing] = [open && slice(text, open), close && slice(text, close)];
    if (open && opening !== '---') yield complaint('opening', text, open, harmAlone(header, { open: opening }));
    if (close && closing !== '---') yield complaint('closing', text, close, harmAlone(header, { close: closing }));
  },
});

function complaint(which: string, text: string, at: Span, harm: Harm): Complaint {
  const line = slice(text, at);
  const rest = line.replace(FENCE_MARKS, '').trim();
  const flaw =
    line.trimEnd() === '---'
      ? 'has invisible space after it'
      : line.trim() === '---'
        ? 'is indented'
        : 'is not exactly "---"';
  return {
    at,
    severity: harm.hosts.length > 0 ? 'error' : 'hint',
    problem: `The ${which} fence ${flaw}.`,
    harm,
    advice: 'Leave only "---" on this line.',
    fixes: [
      { title: 'Write the fence as "---"', safe: !rest, edits: () => [replace(at, rest ? `---\n${rest}` : '---')] },
    ],
  };
}
