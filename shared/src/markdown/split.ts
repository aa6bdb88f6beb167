import type { Span } from '../text/span.js';

const FENCE = /^([ \t>]{0,64}(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,4}){0,4})(`{3,}|~{3,})(.*)$/;
const HEADING = /^#{1,6}(?:[ \t]|$)/;

/** Cuts a body before each heading at the margin that is not inside a fence or a comment. */
export function splitAtHeadings(text: string, from: number): Span[] {
  const starts = [from];
  let fence: { marks: string; indent: number } | undefined;
  let inComment = false;
  for (let start = from; start < text.length;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end);
    const [, prefix = '', marks, info = ''] = FENCE.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence.marks) && !info.trim() && prefix.length < fence.indent + 4) fence = undefined;
    } else if (inComment || line.startsWith('<!--')) inComment = !line.includes('-->');
    else if (marks && !(marks.startsWith('`') && info.includes('`'))) fence = { marks, indent: prefix.length };
    else if (start > from && HEADING.test(line)) starts.push(start);
    start = end + 1;
  }
  return starts
    .map((start, i) => ({ start, end: starts[i + 1] ?? text.length }))
    .filter(({ start, end }) => start < end);
}
