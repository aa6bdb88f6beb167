// The words near a reference, with plain spaces. Only a bounded stretch is read, however long the line or paragraph.
import type { Block, Section } from '../../markdown/types.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { indexStartingBy, lastStartingBy, type Span } from '../../text/span.js';

export interface WordsAround {
  readonly before: string;
  readonly after: string;
}

const SENTENCE_END = /(?<!\be\.g|\bi\.e)[.!?]\s|。/;
const REACH_CHARS = 240;
const REACH_BLOCKS = 30;

/** The rest of its paragraph, or of its line in a code block or a table. */
export function passageAround({ text, blocks }: Section, at: Span): WordsAround {
  const block = lastStartingBy(blocks, at.start) ?? { kind: 'paragraph', ...at };
  const around = {
    before: stretchOf(text, Math.max(block.start, at.start - REACH_CHARS), at.start),
    after: stretchOf(text, at.end, Math.min(block.end, at.end + REACH_CHARS)),
  };
  return block.kind === 'code' || text[block.start] === '|' ? cutAt('\n', around) : around;
}

export function sentenceAround(section: Section, at: Span): WordsAround {
  return cutAt(SENTENCE_END, passageAround(section, at));
}

/** The header of its table, or the last sentence of the paragraph that introduces its list. */
export function leadInOf({ text, blocks }: Section, at: Span): string {
  const index = indexStartingBy(blocks, at.start);
  const block = blocks[index];
  if (!block) return '';
  if (text[block.start] === '|') return stretchOf(text, block.start, block.start + REACH_CHARS).split('\n')[0] ?? '';
  const isOutside = ({ listDepth }: Block): boolean => listDepth < block.listDepth;
  const lead = blocks.slice(Math.max(0, index - REACH_BLOCKS), index).findLast(isOutside);
  if (lead?.kind !== 'paragraph') return '';
  return (
    stretchOf(text, Math.max(lead.start, lead.end - REACH_CHARS), lead.end)
      .split(SENTENCE_END)
      .at(-1) ?? ''
  );
}

function stretchOf(text: string, start: number, end: number): string {
  return withPlainSpaces(text.slice(start, end));
}

function cutAt(boundary: string | RegExp, { before, after }: WordsAround): WordsAround {
  return { before: before.split(boundary).at(-1) ?? '', after: after.split(boundary, 1)[0] ?? '' };
}
