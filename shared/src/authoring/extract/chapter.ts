import type { Heading } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { countWhile, lineAround, shift, type Span } from '../../text/span.js';

/** A heading with its text and its subsections. */
export interface Chapter extends Span {
  /** With spans into the file; the chapter's own first. */
  readonly headings: readonly [Heading, ...Heading[]];
}

/** Nothing for an empty section, or for the title that heads the whole skill. */
export function chapterAt({ sections, text }: Document, offset: number): Chapter | undefined {
  const headings = sections.flatMap(({ section, start }) =>
    section.blocks.flatMap((block) =>
      block.kind === 'heading' && !block.listDepth && !block.quoted ? { ...block, ...shift(block, start) } : [],
    ),
  );
  const index = countWhile(headings, ({ start }) => lineAround(text, start).start <= offset) - 1;
  const own = headings[index];
  if (!own) return undefined;
  const next = headings.findIndex((heading, i) => i > index && heading.depth <= own.depth);
  const end = headings[next]?.start ?? text.length;
  const isTitle = own.depth === 1 && next < 0 && index === 0;
  if (isTitle || !text.slice(own.end, end).trim()) return undefined;
  return { start: own.start, end, headings: [own, ...headings.slice(index + 1, next < 0 ? undefined : next)] };
}

/** What leaves SKILL.md: the heading stands on both sides. */
export function bodyOf({ headings, end }: Chapter): Span {
  return { start: headings[0].end, end };
}
