import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { lineStartsOf } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { lineAround, shift, slice, type Span } from '../../text/span.js';
import { tablesOf } from './tables.js';

/** A fenced block with its fences, or a table. */
export interface InlineBlock {
  readonly kind: 'code block' | 'table';
  readonly lines: number;
  /** Its first line. */
  readonly at: Span;
}

/** Spans are relative to the section. */
export const inlineBlocksIn = memoize((section: Section): readonly InlineBlock[] => {
  const blockOf = (kind: InlineBlock['kind'], span: Span): InlineBlock => ({
    kind,
    lines: lineStartsOf(slice(section.text, span).trimEnd()).length,
    at: { start: span.start, end: lineAround(section.text, span.start).end },
  });
  return [
    ...section.blocks.flatMap((block) => (block.kind === 'code' && block.fence ? blockOf('code block', block) : [])),
    ...tablesOf(section).map((table) => blockOf('table', table)),
  ];
});

export function largestInlineBlockOf({ sections }: Document): InlineBlock | undefined {
  let largest: InlineBlock | undefined;
  for (const { section, start } of sections) {
    for (const block of inlineBlocksIn(section)) {
      if (block.lines > (largest?.lines ?? 0)) largest = { ...block, at: shift(block.at, start) };
    }
  }
  return largest;
}
