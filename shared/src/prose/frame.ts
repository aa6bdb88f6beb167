// What stands around a block and speaks of it: its lead-in, the header of its table, a comment above a line of code.
import type { Block, CodeBlock, Section } from '../markdown/types.js';
import { indexStartingBy, lastStartingBy, lineAround, shift, slice, type Span } from '../text/span.js';
import { phrase } from './phrase.js';
import { sentencesOf, wordsIn, wordsOf } from './sentences.js';
import type { Words } from './words.js';
import { ANY, MARK, NEVER } from './vocabulary/grammar.js';

const REACH_BLOCKS = 30;
const REACH_CHARS = 400;
const LONGEST_LABEL = 40;
const ENDS_IN_COLON = phrase`: ${MARK}? $`;
const BANS_WHAT_FOLLOWS = phrase`^ ${ANY}{0,2} (${NEVER} | avoid) ${ANY}{0,20} (below | following)`;
const COMMENT = /(?:^|\s)(?:#|\/\/|--|<!--) (.*)|^\s*((?:[❌✅✗✓]|\w{3,9}:\s*$).*)/u;

/** The sentence that introduces the code block, quotation, table or list at an offset. */
export function leadInAt(section: Section, offset: number): Words | undefined {
  const { blocks, text } = section;
  const index = indexStartingBy(blocks, offset);
  const block = blocks[index];
  if (!block) return undefined;
  const standsAlone = block.kind === 'code' || block.quoted || text[block.start] === '|';
  const introduces = (other: Block): boolean => standsAlone || other.listDepth < block.listDepth;
  const lead = blocks.slice(Math.max(0, index - REACH_BLOCKS), index).findLast(introduces);
  if (lead?.kind !== 'paragraph') return undefined;
  const first = wordsOf(section).startingAt(lead.start);
  if (first.has(BANS_WHAT_FOLLOWS)) return first;
  const last = lastStartingBy(sentencesOf(section), lead.end - 1);
  const tokens = last && wordsOf(section).within(last);
  return tokens?.has(ENDS_IN_COLON) || lead.end - lead.start < LONGEST_LABEL ? tokens?.lastPart() : undefined;
}

/** The first row of the table at an offset. */
export function tableHeaderAt(section: Section, offset: number): Words | undefined {
  const block = lastStartingBy(section.blocks, offset);
  const isTable = block?.kind === 'paragraph' && section.text[block.start] === '|';
  return isTable ? wordsOf(section).startingAt(block.start) : undefined;
}

/** The comments and labels on the line of code at an offset and shortly above it, the nearest first. */
export function* commentsAt(text: string, { content }: CodeBlock, offset: number): Generator<Words> {
  const start = Math.max(content.start, offset - REACH_CHARS);
  const [restOfLine = ''] = text.slice(offset, offset + REACH_CHARS).split('\n', 1);
  for (const line of (text.slice(start, offset) + restOfLine).split('\n').reverse()) {
    const [, comment, label = comment] = COMMENT.exec(line) ?? [];
    // The bracket that closes an aside is no sentence of its own.
    if (label) yield wordsIn(label.replace(/[.!?]\)$/, ')')).lastPart();
  }
}

/** The rest of the sentence on either side of a place, or of its line in a code block. */
export function wordsAround(section: Section, at: Span): { readonly before: Words; readonly after: Words } {
  const isInCode = lastStartingBy(section.blocks, at.start)?.kind === 'code';
  const { tokens, offset } = isInCode ? lineAt(section.text, at.start) : { tokens: wordsOf(section), offset: at.start };
  return { before: tokens.before(offset), after: tokens.after(shift(at, offset - at.start)) };
}

/** The line around an offset, as far as it is read. */
export function lineAt(text: string, offset: number): { readonly tokens: Words; readonly offset: number } {
  const start = Math.max(0, offset - REACH_CHARS);
  const near = text.slice(start, offset + REACH_CHARS);
  const line = lineAround(near, offset - start);
  return { tokens: wordsIn(slice(near, line)), offset: offset - start - line.start };
}
