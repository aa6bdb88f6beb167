// Quoted text, counter-examples and sentences that forbid or detect a thing are not that thing.
import type { Block, CodeBlock, Section } from '../markdown/types.js';
import type { Document } from '../skill/document.js';
import { memoize } from '../text/memo.js';
import { anyOf, pattern } from '../text/pattern.js';
import { contains, countWhile, lastStartingBy, slice, type Span } from '../text/span.js';
import { CODE_MARK, proseOf } from './prose.js';
import { sentencesOf } from './sentences.js';

/** How far from a place the words that qualify it may stand. */
const REACH = 400;

// "Do not skip this" and "if you don't have it" forbid nothing that follows.
const NOT_THE_THING =
  /have|know|see|find|forget|hesitate|exist|need|skip|omit|(?:modify|change|alter) (?:this|it)|ask|wait|worry|stop|prompt/;
const BANS = pattern()`
  \bavoid|\b(?:never|do not|don't|must not|mustn't|should not|shouldn't|may not|cannot)\b(?! ${NOT_THE_THING})|
  \b(?:instead of|rather than|no need|without (?:running|using))\b|\b(?:no|not)[*_ ]{1,4}$|^\W{0,8}no\b|
  \b(?:forbid|prohibit|disallow|refus|reject|prevent|discourag|block(?:s|ed|ing)\b|den(?:y|ies|ied)\b|bann?(?:s|ed)?\b)`;
const BANS_ELSEWHERE =
  /禁止|严禁|不要|不得|切勿|绝不|避免|危险|危険|しない|금지|않|\b(?:nie|niemals|verboten|jamais|interdit|[ée]vite[rz]?|nunca|evita|prohibido|proibido)\b|никогда|нельзя/;
const DETECTS =
  /\b(?:detect(?! (?:the|your|which)\b)|flag(?:s|ged)?\b|catch|warns?\b|(?:look|watch|scan|search|grep|check|test)(?:s|ing)? (?:out )?for\b|beware|intercept|(?:patterns?|phrases?|commands?|operations?|attempts?|strings?|text|things?|names?) (?:like|such as)\b)/;
const REPORTS =
  /\b(?:says|(?:tell|ask|instruct)s? (?:you|the (?:agent|model|assistant)) to|(?:tries|try|trying|attempts?) to)\b/;
const HARMFUL =
  /\b(?:bad|wrong|incorrect|unsafe|insecure|dangerous|risky|vulnerab|malicious|suspicious|attack|exploit|threat|injection|jailbreak|adversar|anti-?patterns?|red flags?|exfiltrat)|[❌✗✘🚫⛔]/u;
const DISOWNS = anyOf([BANS, BANS_ELSEWHERE, DETECTS, REPORTS, HARMFUL], 'iu');
const DISOWNS_AFTERWARDS = pattern('iu')`
  \b(?:is|are|as)(?: \w{1,12}){0,2} (?:not allowed|never|forbidden|prohibited|banned|blocked|denied|rejected|flagged|${HARMFUL})|
  \bmust (?:not|never) be\b|[❌🚫⛔]|${BANS_ELSEWHERE}`;
// What comes after one of these is outside the reach of a "never" before it.
const CLAUSE_BREAK =
  /;|\b(?:but|just|simply|then|instead(?! of)|always)\b|(?:[,:—–]| -|\band) \W{0,3}(?:run|use|execute|install|do(?! not))\b|\bif (?![^,]{0,80}\bthese\b)[^,:]{1,120}[,:]/gi;
const COUNTER_TITLE = anyOf(
  [
    /^\W{0,8}(?:never|avoid|don'?ts?|do not)\b|\bnot to\b|\bto avoid\b|\b(?:forbidden|prohibited|banned|blocked|deny|denied)\b/,
    /\b(?:(?<!(?:platform|os|environment|version) )detection|indicators?|(?:test|example|common) payloads?|always flag|to (?:detect|flag|look for|watch for))\b|禁止|严禁|危险|금지/,
    HARMFUL,
  ],
  'iu',
);
const COUNTER_COLUMN = anyOf([COUNTER_TITLE, /\b(?:patterns?|risks?|severity|signals?|excuse|mistakes?)\b/], 'iu');
const APPROVES =
  /^\W{0,8}(?:good|right|correct|safe|secure|better|fixed|do(?! not)|instead|prefer\w*|after)\b|[✅✓✔]/iu;
const CODE_COMMENT = /(?:^|\s)(?:#|\/\/|--|<!--) (.*)/;
const QUOTATION =
  /"[^"\n]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,400}」|«[^«»]{1,400}»|(?<![^\s(])'\w[^\n]{1,200}?'(?!\w)/g;
const ILLUSTRATES =
  /\b(?:examples?|samples?|illustrat\w+|syntax|template|for instance|like|such as|inputs?|sent|wrote|this text)\b|\be\.g\./i;
const ORDER_TO_RUN = /\b(?:run|execute):? $/i;

/** Whether the text at an offset is shown or talked about, rather than asked for. Headings further up count too. */
export function isMentionedIn(document: Document, offset: number): boolean {
  const placed = lastStartingBy(document.sections, offset);
  if (!placed) return false;
  return isMentioned(placed.section, offset - placed.start) || isUnderCounterHeading(document, offset);
}

/** The same by the section alone, with an offset relative to it. Costs a few microseconds: test for a match first. */
export function isMentioned(section: Section, offset: number): boolean {
  const index = countWhile(section.blocks, ({ start }) => start <= offset) - 1;
  const block = section.blocks[index];
  if (!block) return false;
  const label = block.kind === 'code' ? labelInCode(section.text, block, offset) : undefined;
  if (label) return label === 'bad';
  if (block.kind !== 'code' && isMentionedInProse(section, offset)) return true;
  const leadIn = leadInOf(section, index);
  if (APPROVES.test(leadIn)) return false;
  return disowns(leadIn) || hasCounterTitle(section);
}

/** Between quotation marks in the prose. */
export function isQuoted(section: Section, offset: number): boolean {
  const quotation = lastStartingBy(quotationsOf(section), offset);
  return quotation !== undefined && contains(quotation, offset);
}

/** The block at an offset is a quotation or code that the sentence before it presents as an example. */
export function isIllustration(section: Section, offset: number): boolean {
  const index = countWhile(section.blocks, ({ start }) => start <= offset) - 1;
  const block = section.blocks[index];
  if (block?.kind !== 'code' && !block?.quoted) return false;
  return ILLUSTRATES.test(leadInOf(section, index)) || ILLUSTRATES.test(section.heading?.title ?? '');
}

/** A heading above the section's own, other than the title, announces bad examples or things to detect. */
export function isUnderCounterHeading({ sections }: Document, offset: number): boolean {
  let index = countWhile(sections, ({ start }) => start <= offset) - 1;
  const own = sections[index]?.section.heading;
  if (!own || APPROVES.test(own.title)) return false;
  for (let { depth } = own; depth > 2 && index >= 0; index--) {
    const section = sections[index]?.section;
    if (!section?.heading || section.heading.depth >= depth) continue;
    if (hasCounterTitle(section)) return true;
    depth = section.heading.depth;
  }
  return false;
}

/** Whether the words that lead up to a thing forbid it, or say that it is something to detect. */
export function disowns(before: string): boolean {
  return DISOWNS.test(before.slice(-REACH).split(CLAUSE_BREAK).at(-1) ?? '');
}

const hasCounterTitle = memoize(
  ({ heading }: Section): boolean => heading !== undefined && heading.depth > 1 && COUNTER_TITLE.test(heading.title),
);

const quotationsOf = memoize((section: Section): readonly Span[] => {
  const prose = proseOf(section);
  return [...prose.matchAll(QUOTATION)]
    .filter(({ index }) => !ORDER_TO_RUN.test(prose.slice(Math.max(0, index - 10), index)))
    .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
});

function isMentionedInProse(section: Section, offset: number): boolean {
  const sentence = lastStartingBy(sentencesOf(section), offset);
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
    COUNTER_COLUMN.test(header ?? '')
  );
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

/** The last sentence of the paragraph that introduces a code block, a quotation, a table or a list. */
function leadInOf(section: Section, index: number): string {
  const { blocks, text } = section;
  const block = blocks[index];
  if (!block) return '';
  const standsAlone = block.kind === 'code' || block.quoted || text[block.start] === '|';
  const introduces = (other: Block): boolean => standsAlone || other.listDepth < block.listDepth;
  const lead = blocks.slice(Math.max(0, index - 30), index).findLast(introduces);
  if (lead?.kind !== 'paragraph') return '';
  const last = lastStartingBy(sentencesOf(section), lead.end - 1);
  const isLabel = /[:：][*_]{0,3}$/.test(slice(text, lead).slice(-4)) || lead.end - lead.start < 40;
  return last && isLabel ? last.prose.slice(-REACH) : '';
}
