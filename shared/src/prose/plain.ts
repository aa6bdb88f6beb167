import type { Section } from '../markdown/types.js';
import { composed } from '../text/accents.js';
import { memoize } from '../text/memo.js';
import { withPlainSpaces } from '../text/spaces.js';
import type { Span } from '../text/span.js';

/** Stands in `proseOf` for each character of a code span: no letter, and no space either. */
export const CODE_MARK = '\u0001';

/**
 * The section's text with the same offsets, but only what a reader takes for prose: code blocks, comments, tags and
 * link targets are spaces, and code spans are `CODE_MARK`.
 */
export const proseOf = memoize((section: Section): string => {
  const { text, blocks, codeSpans, links, tags } = section;
  const hidden: Span[] = [...codeSpans, ...tags];
  for (const { urlAt } of links) hidden.push(urlAt);
  for (const block of blocks) {
    if (block.kind === 'code') hidden.push(block);
    else if (block.kind === 'html') hidden.push(...markupIn(text, block));
  }
  if (hidden.length > codeSpans.length) hidden.sort((a, b) => a.start - b.start);
  let prose = '';
  for (const span of hidden) {
    const { start, end } = span;
    const mark = 'value' in span ? CODE_MARK : ' ';
    if (start >= prose.length) prose += text.slice(prose.length, start) + mark.repeat(end - start);
  }
  return withPlainMarks(prose + text.slice(prose.length));
});

/** The same for text whose Markdown was not parsed. */
export function proseIn(text: string): string {
  const marked = text.includes('`') ? text.replace(/`[^`\n]{1,2000}`/g, (code) => CODE_MARK.repeat(code.length)) : text;
  return withPlainMarks(marked);
}

/** The heading's words, the same however accents and spaces were encoded; empty where there is no heading. */
export const plainTitleOf = memoize(({ heading }: Section): string => composed(withPlainSpaces(heading?.title ?? '')));

function withPlainMarks(text: string): string {
  return withPlainSpaces(text).replaceAll('’', "'");
}

function markupIn(text: string, block: Span): Span[] {
  const markup = text.slice(block.start, block.end).matchAll(/<!--[\s\S]*?(?:-->|$)|<\/?[A-Za-z][^<>]*>/g);
  return Array.from(markup, ({ index, 0: found }) => ({
    start: block.start + index,
    end: block.start + index + found.length,
  }));
}
