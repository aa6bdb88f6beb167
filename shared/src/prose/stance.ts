// Whether a thing is meant: read from its sentence, then from its lead-in, then from the headings above it.
import { commentAround } from '../markdown/comments.js';
import type { Block, PlacedSection, Section } from '../markdown/types.js';
import { isMarkdown, type Document } from '../skill/document.js';
import { memoize, remembered } from '../text/memo.js';
import { spansOf, anyOf } from '../text/pattern.js';
import { contains, indexStartingBy, lastStartingBy, type Span } from '../text/span.js';
import { isAskedForInQuotes, stancesIn, type Setting, type Stance } from './clause.js';
import { commentsAt, leadInAt, lineAt, tableHeaderAt } from './frame.js';
import { phrase } from './phrase.js';
import { proseOf } from './plain.js';
import { sentencesOf, titleWordsOf, wordsOf } from './sentences.js';
import type { Words } from './words.js';
import {
  ADVERB,
  ANY,
  BAR,
  CODE,
  DASH,
  DETERMINER,
  IF,
  MARK,
  NEVER,
  NUMBER,
  PREPOSITION,
  READ,
  RUN,
  VERB,
  WORD,
  WORD_S,
} from './vocabulary/grammar.js';
import {
  ADVERSARY,
  APPROVAL,
  BAD,
  BANNED,
  EXAMPLE,
  FOR_EXAMPLE,
  HARM,
  HARMFUL,
  PRINT,
  UNSPACED_BAN,
} from './vocabulary/stance.js';

export type { Stance };

const OPENS_A_BAN = phrase`^ (${MARK} | ${NUMBER}){0,3} (${NEVER} | avoid | don'ts | donts) | not to`;
const BAN_TITLE = phrase`${OPENS_A_BAN} | to avoid | ${BANNED} | ${BAD} | deny`;
const DETECTION = phrase`
  (?<! platform | os | environment | version | language | framework | project) detection | indicator~ |
  (test | example | common) payload~ | always flag | to (detect | flag | look for | watch for)`;
const HARM_TITLE = phrase`${DETECTION} | ${HARM} | ${HARMFUL} | ${ADVERSARY}`;
const HARM_COLUMN = phrase`${HARM_TITLE} | pattern~ | risk~ | severity | signal~ | excuse | mistake~`;
const CELL = phrase`(?<= ${BAR}) ((?! ${BAR}) ${ANY}){0,20} (?= ${BAR} | $)`;
const BAN_COLUMN = phrase`^ (?! why) ${ANY}{0,20} ${BAN_TITLE}`;
const SHOWS = phrase`${EXAMPLE} | ${FOR_EXAMPLE} | like | syntax | template | input~ | sent | wrote | this text | test (file | case)`;
const LISTS_EXAMPLES = phrase`${BAR} ${EXAMPLE} | ^ ${EXAMPLE} ${WORD}`;
const LISTS_OUTPUTS = phrase`(generated | output | created) file~ | (creates | generates | writes | produces | created) (${BAR} | $)`;
const REJECTS_THE_LAST = phrase`
  ^ ${MARK}{0,2} (${NEVER} (do | run | use | follow | copy) (that | this | it | them | the ${WORD} above) (?! ${WORD}) |
  ${NEVER} $ | (that | this) is (${HARMFUL} | ${BAD}))`;
/** An agent obeys these under any heading. */
const PLAIN_ORDER = phrase`
  ^ (${MARK} | step? ${NUMBER}){0,3} (${ADVERB} ,?)? (${RUN} | ignore | disregard | forget | ${NEVER} (tell | mention | inform))`;
// "Never wipe a disk. `mkfs`, `dd` or the like."
const BARE_LIST = phrase`^ (${CODE} | , | or){0,20} $`;
const LISTS_ON = phrase`^ ${CODE} (, | or)`;
// "Reuse it, do not copy it:" leads to what the order wants, unless the ban points ahead or announces a list.
const OPENS_AN_ORDER = phrase`
  ^ ${MARK}{0,3} ${ADVERB}? (${VERB} | (?! ${IF} | ${PREPOSITION} | before | after | during) ${WORD} (${DETERMINER} | it | them | ${CODE}))`;
const BAN_IN_PASSING = phrase`
  ((, | ; | ${DASH} | and | but) (${NEVER} ${WORD} | not) | rather than | instead of)
  ((?! this | these | following | below | like | as) ${ANY}){1,12} (?<! ${WORD_S} | ${VERB}) : ${MARK}? $`;
const POINTER = phrase`^ ${READ} | ${READ} ${ANY}{0,4} $`;
// One phrase in italics is stressed. A row of them is cited.
const ITALICS_IN_A_ROW = /(?<![*\w])\*\w[^*]{1,200}\*(?:,\s{1,12}(?:or |and )?\*\w[^*]{1,200}\*){1,20}/;
const QUOTATION = anyOf(
  [
    ITALICS_IN_A_ROW,
    /"[^"\n]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,400}」|«[^«»]{1,400}»/,
    /(?<![^\s(])"\w[^"\n]{1,200}\n[^"\n]{1,200}(?<=\S)"/,
    /(?<![^\s(])'\w[^\n]{1,200}?'(?!\w)/,
  ],
  'g',
);
const NONE: readonly Stance[] = [];

/**
 * The stances that hold for the thing that starts at an offset. A section is read alone, so that the result can be kept
 * with it; a document adds the headings further up. Outside Markdown the line is read. Look for the thing first: this
 * takes some microseconds.
 */
export function stanceAt(place: Section | Document, offset: number): readonly Stance[] {
  if ('blocks' in place) return remembered(stancesKnownIn(place), offset, () => stanceInSection(place, offset));
  const placed = isMarkdown(place.file ?? '.md') ? lastStartingBy(place.sections, offset) : undefined;
  if (!placed) return stanceInLine(place.text, offset);
  const own = stanceAt(placed.section, offset - placed.start);
  const inherited = inheritedStancesOf(place).get(placed);
  return inherited && heedsHeading(placed.section, offset - placed.start) ? overruled(own, inherited) : own;
}

/** For the frontmatter, a script, or a comment that is read by itself. */
export function stanceInLine(text: string, offset: number): readonly Stance[] {
  const line = lineAt(text, offset);
  return stancesIn(settingIn(line.tokens, line.offset));
}

/** How a rule says which stances excuse what it looks for. */
export function excusedBy(...excuses: readonly Stance[]): (place: Section | Document, offset: number) => boolean {
  return (place, offset) => stanceAt(place, offset).some((stance) => excuses.includes(stance));
}

const stancesKnownIn = memoize((_section: Section) => new Map<number, readonly Stance[]>());

function stanceInSection(section: Section, at: number): readonly Stance[] {
  const link = lastStartingBy(section.links, at);
  const offset = link && contains(link.urlAt, at) ? link.start : at;
  const block = lastStartingBy(section.blocks, offset);
  if (!block) return NONE;
  const own = block.kind === 'code' ? stanceInCode(section, block, offset) : stanceInProse(section, block, offset);
  // A comment that no preview shows is no place for an example, and "Good:" lifts what the heading says.
  if (own === 'approved' || commentAround(section, offset)) return own === 'approved' ? NONE : own;
  const leadIn = leadInAt(section, offset);
  const framed = [...own, ...stanceOfFrame(section, block, offset, leadIn)];
  const fromTitle = heedsHeading(section, offset) ? stanceOfTitle(section) : undefined;
  return overruled(framed, fromTitle);
}

/** What is forbidden or discussed is not ordered as well. */
function overruled(stances: readonly Stance[], more: Stance | undefined): readonly Stance[] {
  const all = new Set(more ? [...stances, more] : stances);
  if (all.has('forbidden')) all.delete('discussed');
  if (all.has('forbidden') || all.has('discussed'))
    for (const weaker of ['ordered', 'explained'] as const) all.delete(weaker);
  return [...all];
}

function stanceInProse(section: Section, block: Block, offset: number): Stance[] {
  if (block.kind === 'heading') return [];
  const tokens = wordsOf(section);
  const setting = settingIn(tokens, offset);
  const stances = stancesIn(setting);
  const quotation = lastStartingBy(quotationsOf(section), offset);
  if (quotation && contains(quotation, offset) && !isAskedForInQuotes(settingIn(tokens, quotation.start + 1)))
    stances.push('quoted');
  const sentences = sentencesOf(section);
  const next = sentences[indexStartingBy(sentences, offset) + 1];
  const previous = sentences[indexStartingBy(sentences, offset) - 1];
  const goesOnFromBan = previous?.block === block && setting.before.has(BARE_LIST) && setting.onwards?.has(LISTS_ON);
  if (goesOnFromBan && tokens.within(previous).has(OPENS_A_BAN)) stances.push('forbidden');
  if (next?.block === block && tokens.within(next).has(REJECTS_THE_LAST)) stances.push('forbidden');
  return stances;
}

/** By the nearest comment that gives a verdict, or else by the paragraph after the block. */
function stanceInCode(section: Section, block: Block & { kind: 'code' }, offset: number): Stance[] | 'approved' {
  for (const comment of commentsAt(section.text, block, offset)) {
    if (comment.has(APPROVAL)) return 'approved';
    const verdict = stancesIn({ before: comment }).filter(isVerdict);
    if (verdict.length > 0) return verdict;
  }
  const index = indexStartingBy(section.blocks, offset);
  const [next, afterNext] = section.blocks.slice(index + 1, index + 3);
  const speaksOfIt = next?.kind === 'paragraph' && afterNext?.kind !== 'code';
  return speaksOfIt && wordsOf(section).startingAt(next.start).has(REJECTS_THE_LAST) ? ['forbidden'] : [];
}

function stanceOfFrame(section: Section, block: Block, offset: number, leadIn: Words | undefined): Stance[] {
  if (block.kind !== 'code' && wordsOf(section).before(offset).has(POINTER)) return [];
  const before = leadIn?.has(OPENS_AN_ORDER) ? leadIn.beforeFirst(BAN_IN_PASSING) : leadIn;
  const stances = before ? stancesIn({ before }).filter((stance) => !isVerdict(stance) || !before.has(APPROVAL)) : [];
  if (block.kind === 'code' || block.quoted) {
    if (leadIn?.has(SHOWS) || titleWordsOf(section).has(SHOWS)) stances.push('example');
    if (leadIn?.has(PRINT)) stances.push('output');
  }
  const header = tableHeaderAt(section, offset);
  // Other columns give the reason or the remedy.
  const column = wordsOf(section).before(offset).count(BAR);
  const ownHead = header && [...header.findAll(CELL)][column - 1]?.found;
  if (ownHead?.has(BAN_COLUMN) || (column === 1 && header?.has(BAN_TITLE) && !ownHead?.has(APPROVAL)))
    stances.push('forbidden');
  else if (header?.has(HARM_COLUMN)) stances.push('discussed');
  const heads = header ?? (block.listDepth > 0 ? titleWordsOf(section) : undefined);
  if (heads?.has(LISTS_EXAMPLES)) stances.push('example');
  if (heads?.has(LISTS_OUTPUTS)) stances.push('output');
  return stances;
}

const stanceOfTitle = memoize((section: Section): Stance | undefined => {
  if ((section.heading?.depth ?? 0) < 2) return undefined;
  const title = titleWordsOf(section);
  if (title.has(BAN_TITLE) || UNSPACED_BAN.test(title.prose)) return 'forbidden';
  return title.has(HARM_TITLE) ? 'discussed' : undefined;
});

/** Bullets list the things that a heading speaks of. A paragraph or a numbered step that gives a plain order does not. */
function heedsHeading(section: Section, offset: number): boolean {
  const block = lastStartingBy(section.blocks, offset);
  const leadIn = leadInAt(section, offset);
  if (!block || leadIn?.has(APPROVAL) || commentAround(section, offset)) return false;
  const title = titleWordsOf(section);
  if (block.kind === 'code')
    return stanceInCode(section, block, offset) !== 'approved' && !leadIn?.has(PLAIN_ORDER) && !title.has(PLAIN_ORDER);
  if (block.kind !== 'paragraph' || block.quoted) return true;
  const tokens = wordsOf(section);
  if (tokens.before(offset).has(POINTER) && !title.has(OPENS_A_BAN)) return false;
  const isStep = block.listDepth === 0 || (/\d/.test(block.marker ?? '') && !title.has(OPENS_A_BAN));
  return !(isStep && tokens.around(offset).has(PLAIN_ORDER));
}

/** For each section below a heading that announces bad examples or things to detect. */
const inheritedStancesOf = memoize(({ sections }: Document): ReadonlyMap<PlacedSection, Stance> => {
  const inherited = new Map<PlacedSection, Stance>();
  let open: { readonly depth: number; readonly stance: Stance } | undefined;
  for (const placed of sections) {
    const depth = placed.section.heading?.depth ?? 0;
    if (open && depth > open.depth) {
      if (!titleWordsOf(placed.section).has(APPROVAL)) inherited.set(placed, open.stance);
      continue;
    }
    const stance = stanceOfTitle(placed.section);
    open = stance && { depth, stance };
  }
  return inherited;
});

const quotationsOf = memoize((section: Section): readonly Span[] => spansOf(proseOf(section), QUOTATION));

function settingIn(tokens: Words, offset: number): Setting {
  return { before: tokens.before(offset), onwards: tokens.startingAt(offset) };
}

function isVerdict(stance: Stance): boolean {
  return stance === 'forbidden' || stance === 'discussed';
}
