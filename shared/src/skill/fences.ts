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
  /** The fields go on past the size limit, so their end was not looked for. */
  readonly oversized: boolean;
}

const OPENING = /^[ \t]*-{3,}(?:[ \t]?ya?ml)?[ \t\u00A0]*$/;
const CLOSING = /^(?:---|\.{3}[ \t]*$)/;
/** Indented, a dash short, or made typographic by an editor. */
const FAILED_CLOSING = /^(?:[ \t]+---|--|[—–][—–-]{0,2})[ \t]*$/;
const SKILL_KEY = /^(?:name|description)[ \t]*:/i;
const LOWERCASE_KEY = /^[a-z][\w-]*:/;
const FIELD_LINE = /^(?:[ \t\u00A0]|- |[\]}]|[\w"'-]+[ \t]*:)/;
const LINES_BEFORE_OPENING = 10;

export function findFences(text: string): Fences {
  const start = text.startsWith('\uFEFF') ? 1 : 0;
  const lines = linesFrom(text, start);
  const open = openingLine(text, start);
  if (!open) return { open, close: undefined, yaml: { start, end: start }, bodyStart: start, oversized: false };

  const inside: Line[] = [];
  let rule: Line | undefined;
  for (const line of lines) {
    if (line.start <= open.start) continue;
    // YAML's own end marker may stand before the fence.
    const isEndMarker = line.text.startsWith('.') && text.startsWith('---', line.end + 1);
    if (CLOSING.test(line.text) && !isEndMarker) {
      rule = line;
      break;
    }
    inside.push(line);
  }
  const isCutOff = !rule && text.length > LIMITS.frontmatterChars;
  // The limit may cut the last line anywhere, and comments may stand just above it: neither shows a body.
  const body = isCutOff ? bodyAmong(inside.slice(0, -1), 'limit') : bodyAmong(inside, rule ? 'rule' : 'end');
  const fields = body < 0 ? inside : inside.slice(0, body);
  const close = (body < 0 ? rule : undefined) ?? fields.findLast((line) => FAILED_CLOSING.test(line.text));
  const after = (line: Span): number => Math.min(text.length, line.end + 1);
  const end = close?.start ?? after(fields.findLast((line) => line.text.trim()) ?? open);
  const oversized = !close && body < 0 && isCutOff;
  return { open, close, yaml: { start: after(open), end }, bodyStart: close ? after(close) : end, oversized };
}

/** Lazy, because the fences are nearly always within the first few lines of a long file. */
function* linesFrom(text: string, offset: number): Generator<Line> {
  const limit = Math.min(text.length, LIMITS.frontmatterChars);
  for (let start = offset; start < limit;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 || found > limit ? limit : found;
    yield { start, end, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** Below other text, a line of dashes opens frontmatter only if a skill's own keys follow it. */
function openingLine(text: string, start: number): Line | undefined {
  let linesOfText = 0;
  for (const line of linesFrom(text, start)) {
    if (OPENING.test(line.text)) {
      if (linesOfText === 0) return line;
      const following = linesOf(text, { start: line.end + 1, end: Math.min(text.length, line.end + 500) }).slice(0, 3);
      // A rule may end the text above, just before the fence.
      if (OPENING.test(following.find((each) => each.text.trim())?.text ?? '')) continue;
      return following.some((each) => SKILL_KEY.test(each.text)) ? line : undefined;
    }
    if (line.text.startsWith('```') || SKILL_KEY.test(line.text)) return undefined;
    if (line.text.trim() && ++linesOfText >= LINES_BEFORE_OPENING) return undefined;
  }
  return undefined;
}

/**
 * The index of the line that starts the body, or -1. With Markdown above it, a line of dashes is a horizontal rule
 * and not the closing fence. A heading alone proves nothing, since YAML reads it as a comment.
 */
function bodyAmong(lines: readonly Line[], endsAt: 'rule' | 'limit' | 'end'): number {
  let heading = -1;
  for (const [i, { text }] of lines.entries()) {
    if (LOWERCASE_KEY.test(text)) heading = -1;
    else if (text.startsWith('#')) heading = heading < 0 ? i : heading;
    else if (text.trim() && !FIELD_LINE.test(text)) {
      if (heading >= 0) return heading;
      const isParagraph = lines[i - 1]?.text.trim() === '';
      const runsIntoFence = endsAt === 'rule' && lines.at(-1)?.text.trim() !== '' && !text.startsWith('```');
      if (isParagraph && !runsIntoFence) return i;
    }
  }
  return endsAt === 'end' ? heading : -1;
}
