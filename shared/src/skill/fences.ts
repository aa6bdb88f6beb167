import { LIMITS } from '../limits.js';
import { linesOf, type Line } from '../text/lines.js';
import type { Span } from '../text/span.js';

/** Where the author meant the frontmatter to be. What each host makes of it is the host models' business. */
export interface Fences {
  /** The whole opening line, without a byte-order mark. Absent when there is no frontmatter. */
  readonly open: Span | undefined;
  /** The whole closing line. Absent when it is never closed. */
  readonly close: Span | undefined;
  readonly yaml: Span;
  readonly bodyStart: number;
}

const OPENING = /^[ \t]*-{3,}(?:ya?ml)?[ \t\u00A0]*$/;
const CLOSING = /^(?:-{3,}|\.{3})[ \t\u00A0]*$/;
const INDENTED_CLOSING = /^[ \t]+-{3}[ \t]*$/;
const SKILL_KEY = /^(?:name|description)[ \t]*:/i;
const FIELD_LINE = /^(?:[ \t]|- |[\w"'-]+[ \t]*:)/;
const LINES_BEFORE_OPENING = 10;

export function findFences(text: string): Fences {
  const start = text.startsWith('\uFEFF') ? 1 : 0;
  const lines = linesOf(text, { start, end: Math.min(text.length, LIMITS.frontmatterChars) });
  const opening = openingLine(lines);
  const open = lines[opening];
  if (!open) return { open, close: undefined, yaml: { start, end: start }, bodyStart: start };

  const rest = lines.slice(opening + 1);
  const body = rest.findIndex((line, i) => startsBody(line, rest[i - 1], rest[i + 1]));
  const fields = body < 0 ? rest : rest.slice(0, body);
  const close =
    fields.find((line) => CLOSING.test(line.text)) ?? fields.findLast((line) => INDENTED_CLOSING.test(line.text));
  const after = (line: Span): number => Math.min(text.length, line.end + 1);
  const end = close?.start ?? after(fields.findLast((line) => line.text.trim()) ?? open);
  return { open, close, yaml: { start: after(open), end }, bodyStart: close ? after(close) : end };
}

/** Further down, a line of dashes opens frontmatter only if a skill's own keys follow it. */
function openingLine(lines: readonly Line[]): number {
  const index = lines.slice(0, LINES_BEFORE_OPENING).findIndex((line) => OPENING.test(line.text));
  const before = lines.slice(0, Math.max(0, index));
  if (before.every((line) => !line.text.trim())) return index;
  if (before.some((line) => line.text.startsWith('```') || SKILL_KEY.test(line.text))) return -1;
  return lines.slice(index + 1, index + 4).some((line) => SKILL_KEY.test(line.text)) ? index : -1;
}

/** A heading or prose set off by blank lines is no YAML, so a rule further down is not the closing fence. */
function startsBody(line: Line, previous: Line | undefined, next: Line | undefined): boolean {
  if (previous?.text.trim() !== '' || !line.text.trim() || FIELD_LINE.test(line.text) || CLOSING.test(line.text))
    return false;
  return !next?.text.trim();
}
