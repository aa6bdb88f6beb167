import { linesMeant } from '../../skill/written.js';
import { replace } from '../../text/edits.js';
import { lineAround, slice, type Span } from '../../text/span.js';
import type { Fix } from '../rule.js';

// oxlint-disable-next-line no-control-regex
const NEEDS_ESCAPE = /[\0-\x08\x0B-\x1F\x7F-\x9F\u2028\u2029]/g;

/** Puts the words of a value into quotes, where every host reads them as they stand. */
export function quoteFix(text: string, value: Span, safe: boolean): Fix {
  const edits: Fix['edits'] = () => {
    const margin = /^[ -]*/.exec(slice(text, lineAround(text, value.start)))?.[0].length ?? 0;
    const startsLine = lineAround(text, value.start).start + margin === value.start;
    return [replace(value, quoted(linesMeant(slice(text, value)), startsLine ? margin : margin + 2))];
  };
  return { title: 'Put the value in quotes', safe, edits };
}

/** Keeps the lines as they are wrapped, and takes single quotes where that saves backslashes. */
export function quoted(lines: readonly string[], indent = 2): string {
  const text = lines.map((line, i) => (i > 0 && line ? ' '.repeat(indent) + line : line)).join('\n');
  if (/["\\]/.test(text) && !text.includes("'") && text.search(NEEDS_ESCAPE) < 0) return `'${text}'`;
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(/["\\]/g, '\\$&').replace(NEEDS_ESCAPE, escape)}"`;
}
