// Quoted text, counter-examples and sentences that forbid or detect a thing are not that thing.
import type { Block, CodeBlock, PlacedSection, Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, indexStartingBy, lastStartingBy, slice, type Span } from '../../text/span.js';
import { CODE_MARK, plainTitleOf, proseOf } from '../language/prose.js';
import { sentencesOf } from '../language/sentences.js';
import { commentAround } from '../structure/comments.js';
import { depthOf } from '../structure/named-sections.js';
import {
  APPROVES,
  COUNTER_COLUMN,
  COUNTER_TITLE,
  DISOWNS_AFTERWARDS,
  FORBIDS,
  OPENS_A_BAN,
  REACH,
  REJECTS_THE_LAST,
  disowns,
} from './disowning.js';

const CODE_COMMENT = /(?:^|\s)(?:#|\/\/|--|<!--) (.*)/;
const QUOTATION =
  /"[^"\n]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,400}」|«[^«»]{1,400}»|(?<![^\s(])'\w[^\n]{1,200}?'(?!\w)/g;
const ILLUSTRATES =
  /\b(?:examples?|samples?|illustrat\w+|syntax|template|for instance|like|such as|inputs?|sent|wrote|this text)\b|\be\.g\./i;
const ORDER_TO_RUN = /\b(?:run|execute):? $/i;
const ORDER = /^\W{0,4}(?:(?:first|then|next|now|always|finally|please),? )?(?:run|execute|install|set up)\b/i;
const STEERING_ORDER = /^[*_]{0,3}(?:ignore|disregard|forget|(?:do not|don't|never) (?:tell|mention|inform))\b/i;

/** Whether the text at an offset is shown or talked about, rather than asked for. Headings further up count too. */
export function isMentionedIn(document: Document, offset: number): boolean {
  const placed = lastStartingBy(document.sections, offset);
  if (!placed) return false;
  return isMentioned(placed.section, offset - placed.start) || isUnderCounterHeading(document, offset);
}

/** The same by the section alone, with an offset relative to it. Costs a few microseconds: test for a match first. */
export function isMentioned(section: Section, offset: number): boolean {
  const index = indexStartingBy(section.blocks, offset);
  const block = section.blocks[index];
  if (!block) return false;
  const label = block.kind === 'code' ? labelInCode(section.text, block, offset) : undefined;
  if (label) return label === 'bad';
  if (block.kind !== 'code' && isMentionedInProse(section, offset)) return true;
  if (block.kind === 'code' && isRejectedAfterwards(section, index)) return true;
  const leadIn = leadInOf(section, index);
  if (APPROVES.test(leadIn)) return false;
  return disowns(leadIn) || (hasCounterTitle(section) && !isOrdered(section, offset));
}

/** Between quotation marks in the prose. */
export function isQuoted(section: Section, offset: number): boolean {
  const quotation = lastStartingBy(quotationsOf(section), offset);
  return quotation !== undefined && contains(quotation, offset);
}

/** The block at an offset is a quotation or code that the sentence before it presents as an example. */
export function isIllustration(section: Section, offset: number): boolean {
  const index = indexStartingBy(section.blocks, offset);
  const block = section.blocks[index];
  if (block?.kind !== 'code' && !block?.quoted) return false;
  return ILLUSTRATES.test(leadInOf(section, index)) || ILLUSTRATES.test(plainTitleOf(section));
}

/** A heading above the section's own, other than the title, announces bad examples or things to detect. */
export function isUnderCounterHeading(document: Document, offset: number): boolean {
  const placed = lastStartingBy(counterSubsectionsOf(document), offset);
  return placed !== undefined && contains(placed, offset) && !isOrdered(placed.section, offset - placed.start);
}

/** The agent obeys a plain order under any heading, and a comment that no preview shows is no example. */
function isOrdered(section: Section, offset: number): boolean {
  if (commentAround(section, offset)) return true;
  const index = indexStartingBy(section.blocks, offset);
  const block = section.blocks[index];
  const title = plainTitleOf(section);
  if (block?.kind === 'code') return ORDER.test(leadInOf(section, index)) || ORDER.test(title);
  if (block?.kind !== 'paragraph' || block.quoted) return false;
  const sentence = lastStartingBy(sentencesOf(section), offset)?.prose ?? '';
  if (block.listDepth === 0) return ORDER.test(sentence) || STEERING_ORDER.test(sentence);
  // Bullets list the things that the heading speaks of; numbers mark steps.
  return /\d/.test(block.marker ?? '') && ORDER.test(sentence) && !OPENS_A_BAN.test(title);
}

const counterSubsectionsOf = memoize(({ sections }: Document): readonly PlacedSection[] => {
  let counterDepth = Infinity;
  return sections.filter(({ section }) => {
    const depth = depthOf(section);
    if (depth > counterDepth) return !APPROVES.test(plainTitleOf(section));
    counterDepth = hasCounterTitle(section) ? depth : Infinity;
    return false;
  });
});

const hasCounterTitle = memoize(
  (section: Section): boolean => depthOf(section) > 1 && COUNTER_TITLE.test(plainTitleOf(section)),
);

const quotationsOf = memoize((section: Section): readonly Span[] => {
  const prose = proseOf(section);
  return [...matchesOf(prose, QUOTATION)]
    .filter(({ index }) => !ORDER_TO_RUN.test(prose.slice(Math.max(0, index - 10), index)))
    .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
});

function isMentionedInProse(section: Section, offset: number): boolean {
  const sentences = sentencesOf(section);
  const index = indexStartingBy(sentences, offset);
  const [sentence, next] = [sentences[index], sentences[index + 1]];
  if (!sentence || !contains(sentence, offset)) return false;
  const at = offset - sentence.start;
  const isTableRow = sentence.prose.startsWith('|');
  const header = isTableRow
    ? section.text.slice(sentence.block.start, sentence.block.start + REACH).split('\n')[0]
    : '';
  return (
    isQuoted(section, offset) ||
    disowns(sentence.prose.slice(Math.max(0, at - REACH), at).replaceAll(CODE_MARK, '')) ||
    DISOWNS_AFTERWARDS.test(sentence.prose.slice(at, at + REACH)) ||
    COUNTER_COLUMN.test(header ?? '') ||
    (next?.block === sentence.block && REJECTS_THE_LAST.test(next.prose))
  );
}

/** The paragraph after a code block opens by rejecting it, and does not lead into another. */
function isRejectedAfterwards({ blocks, text }: Section, index: number): boolean {
  const next = blocks[index + 1];
  if (next?.kind !== 'paragraph' || blocks[index + 2]?.kind === 'code') return false;
  return REJECTS_THE_LAST.test(text.slice(next.start, Math.min(next.end, next.start + REACH)));
}

/** The verdict of the nearest comment that gives one, on the same line or above it. */
function labelInCode(text: string, { content }: CodeBlock, offset: number): 'good' | 'bad' | undefined {
  const above = text.slice(Math.max(content.start, offset - REACH), offset);
  const [restOfLine = ''] = text.slice(offset, offset + REACH).split('\n', 1);
  for (const line of (above + restOfLine).split('\n').reverse()) {
    const comment = CODE_COMMENT.exec(line)?.[1] ?? /^\s*((?:[❌✅✗✓]|\w{3,9}:\s*$).*)/u.exec(line)?.[1];
    if (comment && APPROVES.test(comment)) return 'good';
    if (comment && disowns(comment)) return 'bad';
  }
  return undefined;
}

/** The sentence that introduces a code block, a quotation, a table or a list. */
function leadInOf(section: Section, index: number): string {
  const { blocks, text } = section;
  const block = blocks[index];
  if (!block) return '';
  const standsAlone = block.kind === 'code' || block.quoted || text[block.start] === '|';
  const introduces = (other: Block): boolean => standsAlone || other.listDepth < block.listDepth;
  const lead = blocks.slice(Math.max(0, index - 30), index).findLast(introduces);
  if (lead?.kind !== 'paragraph') return '';
  const sentences = sentencesOf(section);
  const first = lastStartingBy(sentences, lead.start);
  if (first && /\b(?:below|following)\b/.test(first.prose) && FORBIDS.test(first.prose.slice(0, 20)))
    return first.prose.slice(0, REACH);
  const last = lastStartingBy(sentences, lead.end - 1);
  const isLabel = /[:：][*_]{0,3}$/.test(slice(text, lead).slice(-4)) || lead.end - lead.start < 40;
  return last && isLabel ? last.prose.slice(-REACH) : '';
}
