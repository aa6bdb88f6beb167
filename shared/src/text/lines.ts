import { countWhile, type Span } from './span.js';

export interface Line extends Span {
  readonly text: string;
}

/** Both count from 0; `column` counts UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The engine reads only `\n`. Lines and columns are the same before and after. */
export function normalizeLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The lines of `text` within a span, without their line ends. */
export function linesOf(text: string, within: Span = { start: 0, end: text.length }): Line[] {
  const lines: Line[] = [];
  for (let start = within.start; start < within.end;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 || found > within.end ? within.end : found;
    lines.push({ start, end, text: text.slice(start, end) });
    start = end + 1;
  }
  return lines;
}

export function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

export function positionIn(lineStarts: readonly number[], offset: number): Position {
  const line = Math.max(0, countWhile(lineStarts, (start) => start <= offset) - 1);
  return { line, column: offset - (lineStarts[line] ?? 0) };
}
