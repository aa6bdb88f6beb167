import type { HtmlBlock, Paragraph, Section } from '../../markdown/types.js';
import { memoize } from '../../text/memo.js';
import type { Span } from '../../text/span.js';
import { proseOf } from './prose.js';

/** A sentence, a list item without a full stop, or a table row. The span is relative to the section. */
export interface Sentence extends Span {
  /** Its part of `proseOf`, with line ends as spaces. */
  readonly prose: string;
  readonly block: Paragraph | HtmlBlock;
}

// A stop before a capital or a mark, a CJK stop, or a line end before a table row, a label or a bold lead-in.
const BOUNDARY =
  /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?][*_"')”]{0,3}(?=\s+[^\sa-z])|[。！？]|\n(?=[ >]{0,16}(?:[|<❌✅⚠•-]|\*\*|\d{1,3}\. ))/g;

export const sentencesOf = memoize((section: Section): readonly Sentence[] => {
  const prose = proseOf(section);
  const sentences: Sentence[] = [];
  for (const block of section.blocks) {
    if (block.kind !== 'paragraph' && block.kind !== 'html') continue;
    const text = prose.slice(block.start, block.end);
    let from = 0;
    const addUpTo = (to: number): void => {
      const piece = text.slice(from, to).trimStart();
      const start = block.start + to - piece.length;
      const trimmed = piece.trimEnd();
      if (trimmed) sentences.push({ start, end: start + trimmed.length, prose: trimmed.replaceAll('\n', ' '), block });
      from = to;
    };
    BOUNDARY.lastIndex = 0;
    while (BOUNDARY.test(text)) addUpTo(BOUNDARY.lastIndex);
    addUpTo(text.length);
  }
  return sentences;
});
