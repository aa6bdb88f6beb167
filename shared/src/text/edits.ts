import { countWhile, type Span } from './span.js';

/** Replaces a span with `text`, whose line ends are `\n`. */
export interface Edit extends Span {
  readonly text: string;
}

export function replace(span: Span, text: string): Edit {
  return { start: span.start, end: span.end, text };
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** Applies edits that do not overlap to a file's text as saved, and keeps its line ends. */
export function applyEdits(saved: string, edits: readonly Edit[]): string {
  const lineEnd = lineEndOf(saved);
  const pairs = Array.from(saved.matchAll(/\r\n/g), (match, before) => match.index - before);
  const savedOffset = (offset: number): number => offset + countWhile(pairs, (pair) => pair < offset);
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += saved.slice(done, savedOffset(edit.start)) + edit.text.replaceAll('\n', lineEnd);
    done = savedOffset(edit.end);
  }
  return result + saved.slice(done);
}

/** The line end that new lines in this file should get. */
export function lineEndOf(saved: string): string {
  return /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
}
