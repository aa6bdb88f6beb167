import type { Section } from '../markdown/types.js';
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
  const hidden: (Span & { readonly mark?: string })[] = [
    ...blocks.filter((block) => block.kind === 'code'),
    ...blocks.filter((block) => block.kind === 'html').flatMap((block) => markupIn(text, block)),
    ...links.map((link) => link.urlAt),
    ...tags,
    ...codeSpans.map(({ start, end }) => ({ start, end, mark: CODE_MARK })),
  ];
  let prose = '';
  for (const { start, end, mark = ' ' } of hidden.sort((a, b) => a.start - b.start)) {
    if (start >= prose.length) prose += text.slice(prose.length, start) + mark.repeat(end - start);
  }
  return withPlainSpaces(prose + text.slice(prose.length)).replaceAll('’', "'");
});

/** The same for text whose Markdown was not parsed. */
export function proseIn(text: string): string {
  const marked = text.includes('`') ? text.replace(/`[^`\n]{1,2000}`/g, (code) => CODE_MARK.repeat(code.length)) : text;
  return withPlainSpaces(marked).replaceAll('’', "'");
}

/** The heading's words, the same however accents and spaces were encoded; empty where there is no heading. */
export const plainTitleOf = memoize(({ heading }: Section): string =>
  withPlainSpaces(heading?.title ?? '').normalize(),
);

function markupIn(text: string, block: Span): Span[] {
  const markup = text.slice(block.start, block.end).matchAll(/<!--[\s\S]*?(?:-->|$)|<\/?[A-Za-z][^<>]*>/g);
  return Array.from(markup, ({ index, 0: found }) => ({
    start: block.start + index,
    end: block.start + index + found.length,
  }));
}
