/** A half-open range of UTF-16 offsets into text whose line ends are all `\n`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function shift(span: Span, by: number): Span {
  return { start: span.start + by, end: span.end + by };
}

export function slice(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

export function contains(span: Span, offset: number): boolean {
  return span.start <= offset && offset < span.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Where a regular expression matched, when its subject starts at `base`. */
export function matchSpan(match: RegExpExecArray, base = 0): Span {
  return { start: base + match.index, end: base + match.index + match[0].length };
}

/** Where one group matched, for a regular expression with the `d` flag. */
export function groupSpan({ indices }: RegExpExecArray, group: number): Span {
  const [start = 0, end = 0] = indices?.[group] ?? [];
  return { start, end };
}

const LONG_LINE = 2_000;
/** Places are asked about in order, and a search from each of thousands on one line would take seconds. */
let lastLong = { text: '', start: 0, end: -1 };

/** The line that holds `offset`, without its line end. */
export function lineAround(text: string, offset: number): Span {
  if (lastLong.start <= offset && offset <= lastLong.end && lastLong.text === text)
    return { start: lastLong.start, end: lastLong.end };
  const lineEnd = text.indexOf('\n', offset);
  const [start, end] = [offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? text.length : lineEnd];
  if (end - start > LONG_LINE) lastLong = { text, start, end };
  return { start, end };
}

/** Of spans that are sorted and do not overlap, the last that starts at or before `offset`. */
export function lastStartingBy<T extends { readonly start: number }>(
  spans: readonly T[],
  offset: number,
): T | undefined {
  return spans[indexStartingBy(spans, offset)];
}

/** The index of that span, or -1. */
export function indexStartingBy(spans: readonly { readonly start: number }[], offset: number): number {
  return countWhile(spans, (span) => span.start <= offset) - 1;
}

/** The length of the prefix for which `holds` is true, by binary search. */
export function countWhile<T>(sorted: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of some rising numbers lie below a limit. */
export function countBelow(rising: readonly number[], limit: number): number {
  let low = 0;
  let high = rising.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rising[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A cursor stands between characters, so one at the very end of a span is still on it. */
export function touches(span: Span, start: number, end = start): boolean {
  return span.start <= end && start <= span.end;
}
