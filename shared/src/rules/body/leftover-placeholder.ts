import { commentsOf } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { isInstructions } from '../../measures/references/roles.js';
import { isEnglish } from '../../prose/language.js';
import { phrase, type Phrase } from '../../prose/phrase.js';
import { proseOf } from '../../prose/plain.js';
import { titleWordsOf, wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, COLON, MARK, OPEN, WORD } from '../../prose/vocabulary/grammar.js';
import { INVITE, STARTER_TEXT, WRITE_UP } from '../../prose/vocabulary/placeholders.js';
import type { Words } from '../../prose/words.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern, spansOf } from '../../text/pattern.js';
import { lastStartingBy, lineAround, matchSpan, slice, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';
import { brokenFenceOf } from './unclosed-fence.js';

const MARKER = /TODO|FIXME|TBD/g;
// Text with none of these holds no placeholder, and is not read.
const BLANK_CUE = /\[(?:todo|PLACEH|placeh|INSERT|FILL|DESCRIBE|Describe|To be )|\{\{(?:DES|SKI)/;
const STARTER_CUE = /(?:here|HERE)[\]>]|[Ll]orem\sipsum|Replace\s(?:with|this)|Insert\sinstr|ions?\sgo(?:es)?\shere/;
// Apart, each skips ahead to its own first letters, which takes half the time of one search for all.
const CUES = [new RegExp(MARKER.source), BLANK_CUE, STARTER_CUE];

const BRACKETED_MARKER = pattern('g')`\[(?:${MARKER}|PLACEHOLDER|todo(?=:))(?:[: ][^\]\n]{1,400})?\](?![([])`;
const SPOKEN_OF = phrase`^ (marker~ | tag~ | placeholder~)`;
const TEMPLATE_VARIABLE = /^\{\{(?:DESCRIPTION|TODO|SKILL_\w{1,30})\}\}$/gm;
const BRACKETED = /\[[A-Za-z][^[\]\n]{5,160}\](?![([])/g;
const ASKS_FOR_TEXT = phrase`^ (${INVITE} ${ANY}{1,20} here $ | describe ${ANY}{0,12} (this | the | your) skill)`;
// Blanks for the agent to fill in look alike, so these must stand alone on a line.
const LONE_BLANK = phrase`^ ((fill in | placeholder | to be (written | added | completed)) $ | replace this ${WORD})`;
const LONE_BLANK_IN_CAPITALS = phrase`^ (insert | describe) ${WORD}`;
// Markdown takes it for a tag, so it is no part of the prose.
const TAG = /^<([\w :]{1,90})>$/;
const TAG_LIKE_BLANK = phrase`^ (${INVITE} ${WORD}{1,12} here $ | todo :? ${WORD})`;
// A bare marker, or one that asks for text. Other comments are notes between maintainers.
const MARKED_COMMENT = pattern()`^<!--\s{0,8}${MARKER}(?=[\s:-])([^>]{0,40}>?)`;
const COMMENTED_BLANK = phrase`^ (${COLON} $ | ${COLON}{0,2} ${WRITE_UP})`;

const LINE_START = /(?<=^[ >]{0,16}(?:[-*+] |\d{1,3}\. |#{1,6} )?[*_(]{0,2})/my;
const OPENS_SENTENCE = phrase`^ ${OPEN}? ${WORD} $`;
const REST_OF_NOTE = /(?:\([\w@-]{1,40}\))?(?::| [-–—] | (?!list\b(?! the))(?<order>[a-z]{1,12}) ).{0,400}|\.?$/my;
const NOTE_AS_VALUE = pattern('gm')`(?=${MARKER})(?<=^[\w-]{1,40}: ["']?)${MARKER}(?:(?::| - ).{0,400}|["']?$)`;

// The agent is told to write the marker, or a list explains what each marker means.
const ORDER_TO_WRITE = phrase`(write | find | mark | marked | leave | put | insert | use | with | as) ${ANY}{0,2} $`;
const LEGEND_ENTRY = /^\W{0,8}(TODO|FIXME|HACK|XXX|TBD|DONE|DOING)(?:\W{0,2}:|(?<=DONE|DOING)\W{0,2}(?: - |$))/gm;
const LATER_COLUMN = phrase`^ ${MARK}? (done | doing | in progress | in-progress) ${MARK}? $`;

const NOTE_TO_SELF = pattern()`^\[(?:${MARKER}|PLACEHOLDER): `;

const isQuoted = excusedBy('quoted');
const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

export const leftoverPlaceholder: Rule = {
  id: 'leftover-placeholder',
  severity: 'warning',
  docs: {
    summary: 'Text from a template was never filled in.',
    why: 'The agent takes it for part of the instructions, and guesses at what is missing. In a reference page all but a note in brackets, such as [TODO: …], is info, and so are the heading of a list of things to do and a bare marker within a sentence that is not English.',
    bad: { body: '# Tide tables\n\n[TODO: describe the margin for spring tides]' },
    good: { body: '# Tide tables\n\nAt spring tides, leave an hour of margin.' },
  },
  check: (skill) => [...inFrontmatter(skill.frontmatter), ...inDocument(skill), ...inReferences(skill)],
};

const inFrontmatter = memoize(({ text }: Frontmatter): Finding[] => {
  if (!hasCue(text)) return [];
  const found = [...blanksIn(text), ...spansOf(text, NOTE_AS_VALUE), ...starterTextIn(wordsIn(text))];
  return outermost(found).map((at) => findingAt(at, text));
});

const inBody = inSections((section) =>
  hasCue(section.text)
    ? outermost([...inMarkup(section), ...inProse(section)]).map((at) => findingAt(at, section.text))
    : [],
);

const inReferences = inBundledFiles(
  (document) => (hasCue(document.text) ? inDocument(document).map((finding) => asNote(finding, document)) : []),
  isInstructions,
);

function hasCue(text: string): boolean {
  return CUES.some((cue) => cue.test(text));
}

/** In a reference page, a bare marker mostly records an open question, and a blank is a slot for the agent to fill. */
function asNote(finding: Finding, { text }: Document): Finding {
  return NOTE_TO_SELF.test(slice(text, finding.at)) ? finding : { ...finding, severity: 'info' };
}

function* inMarkup(section: Section): Generator<Span> {
  const holds = (span: Span, form: RegExp, blank: Phrase): boolean => {
    const inside = form.exec(slice(section.text, span))?.[1];
    return inside !== undefined && wordsIn(inside).has(blank);
  };
  for (const { kind, start, end } of section.blocks)
    if (kind !== 'code' && holds({ start, end }, TAG, TAG_LIKE_BLANK)) yield { start, end };
  yield* commentsOf(section).filter((comment) => holds(comment, MARKED_COMMENT, COMMENTED_BLANK));
}

function inProse(section: Section): Span[] {
  const prose = proseOf(section);
  if (!hasCue(prose)) return [];
  const words = wordsOf(section);
  const heading = wordsIn(prose.slice(0, section.heading?.end ?? 0));
  const found = [...blanksIn(prose), ...notesIn(prose, words), ...starterTextIn(heading), ...starterTextIn(words)];
  const isLegend = new Set(Array.from(matchesOf(prose, LEGEND_ENTRY), ({ 1: marker }) => marker)).size > 1;
  return found.filter(({ start }) =>
    // A blank that says what belongs there may stand in any sentence, a prohibition included.
    prose.startsWith('[TODO: ', start)
      ? !isQuoted(section, start)
      : !isLegend && !words.before(start).has(ORDER_TO_WRITE) && !isExcused(section, start),
  );
}

function blanksIn(text: string): Span[] {
  const invitations = spansOf(text, BRACKETED).filter((at) => {
    const blank = slice(text, at);
    const words = wordsIn(blank);
    const standsAlone = [at.start - 1, at.end].every((beside) => (text[beside] ?? '\n') === '\n');
    if (words.has(ASKS_FOR_TEXT)) return /^\[[A-Z]/.test(blank) || words.wordAt(0) === 'insert';
    return (
      standsAlone && (words.has(LONE_BLANK) || (blank === blank.toUpperCase() && words.has(LONE_BLANK_IN_CAPITALS)))
    );
  });
  const markers = spansOf(text, BRACKETED_MARKER).filter(
    ({ end }) => !wordsIn(text.slice(end, end + 20)).has(SPOKEN_OF),
  );
  return [...markers, ...spansOf(text, TEMPLATE_VARIABLE), ...invitations];
}

/** A marker that opens a line or a sentence, and stands alone or says what is left to do. */
function* notesIn(prose: string, words: Words): Generator<Span> {
  for (const { start, end } of spansOf(prose, MARKER)) {
    [LINE_START.lastIndex, REST_OF_NOTE.lastIndex] = [start, end];
    const opens = LINE_START.test(prose) || words.within({ start: words.around(start).start, end }).has(OPENS_SENTENCE);
    const rest = opens ? REST_OF_NOTE.exec(prose) : null;
    const order = rest?.groups?.['order'];
    if (rest && (!order || wordsIn(order).has(WRITE_UP))) yield { start, end: matchSpan(rest).end };
  }
}

function starterTextIn(words: Words): Span[] {
  return Array.from(words.findAll(STARTER_TEXT), ({ found }) => found.span);
}

/** In order, without those that start within another. */
function outermost(spans: readonly Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start))
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

/** Beside a heading such as "Done", one that says "TODO" names a column of a board. */
function inDocument(document: Document): Finding[] {
  const findings = inBody(document);
  const { sections } = document;
  if (findings.length === 0) return findings;
  const isBoard = sections.some(({ section }) => titleWordsOf(section).has(LATER_COLUMN));
  const misreadFrom = brokenFenceOf(document);
  return findings.flatMap((finding): Finding | Finding[] => {
    const { at } = finding;
    const home = lastStartingBy(sections, at.start);
    const isTitle = home?.section.heading?.title === 'TODO' && at.start < home.start + home.section.heading.end;
    if (isTitle && isBoard) return [];
    const isDoubtful = (isTitle && home.section.blocks.length > 1) || at.start > misreadFrom || isTag(at, document);
    return isDoubtful || isInForeignSentence(at, document) ? { ...finding, severity: 'info' } : finding;
  });
}

/** Whether the sentence tells the agent to write the marker cannot be read. */
function isInForeignSentence(at: Span, document: Document): boolean {
  const { text } = document;
  const rest = text.slice(at.end, lineAround(text, at.start).end);
  return /^\[\w+\]$/.test(slice(text, at)) && /\p{L}/u.test(rest) && !isEnglish(document);
}

/** One of a row of tags, such as [VERIFY], [PLACEHOLDER]. */
function isTag({ start, end }: Span, { text }: Document): boolean {
  return text.startsWith('], ', start - 3) || text.startsWith(', [', end);
}

function findingAt(at: Span, text: string): Finding {
  return { at, ...advised(`"${excerpt(slice(text, at))}" is a placeholder.`, 'Write the real text, or remove it.') };
}
