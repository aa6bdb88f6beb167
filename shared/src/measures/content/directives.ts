import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { sentencesOf, wordsOf, type Sentence } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, ARTICLE, BECAUSE, DASH, IF, MARK, PREPOSITION, WORD, WORD_ING } from '../../prose/vocabulary/grammar.js';
import { MUST, MUST_NOT, RATHER_THAN, STRESS } from '../../prose/vocabulary/instructions.js';
import type { Words } from '../../prose/words.js';
import type { Document } from '../../skill/document.js';
import { memoize, remembered } from '../../text/memo.js';
import { indexStartingBy, type Span } from '../../text/span.js';

/** A sentence that demands or forbids something. The span is relative to its section. */
export interface Directive extends Span {
  /** What is to be done or avoided, without "always" or "never", articles, marks or a reason. */
  readonly action: string;
  readonly forbids: boolean;
  /** It says "always", "must" or "never", rather than giving a plain order. */
  readonly emphatic: boolean;
}

export interface PlacedDirective {
  readonly directive: Directive;
  readonly section: Section;
  readonly sectionStart: number;
}

const LONGEST = 160;
const MOST_KINDRED = 2_000;
const ENDING_CHARS = 16;
const PREAMBLE = phrase`^ ${MARK}{0,2} x? (${STRESS} :)? (you | please)?`;
// "Totals must never be rounded": the subject is part of the action, as is the condition of "If it is dry, never water".
const SUBJECT = phrase`${WORD}{1,4} (?= must | should | shall) | (if | when) ((?! ,) ${ANY}){1,16} ,`;
const OPENING = phrase`${PREAMBLE} (?<subject> ${SUBJECT}){0,1} ((?<never> ${MUST_NOT}) | ${MUST}) (?= ${ANY})`;
const POLITE_OPENING = phrase`^ (${STRESS} : please? | please)`;
const REASON = phrase`,? (${BECAUSE} | so that | ${DASH}) ${ANY}`;
const CONTRAST = phrase`,? ${RATHER_THAN} | , (not | never)`;
const STANDS_OUT = phrase`${OPENING} | ${POLITE_OPENING} | ${CONTRAST}`;
// "Use when" and "Do not use for the following" are completed by what comes after them.
const LEFT_OPEN = phrase`(${IF} | where | for | following | ${PREPOSITION} these ${WORD}?) ${MARK}{0,3} $ | ^ ${WORD} ${IF} :`;
// "Always - asks at each sign-in" explains a setting, and "Using tabs instead of spaces" is no order.
const DEFINES_A_LABEL = phrase`^ ${DASH}`;
const NAMES_A_HABIT = phrase`^ ${WORD_ING}`;
const WITH_PRONOUN = phrase`^ ${WORD} (it | them)`;
// With a second noun, as in "summary of log", the pronoun may stand for either.
const SINGLE_OBJECT = phrase`^ ${WORD} ${ARTICLE}? ((?! ${PREPOSITION} | and | or) ${WORD}){1,2} $`;
const ARTICLES = new Set(['the', 'a', 'an', 'any', '']);
const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

/** The directives of a document that share their action with another, in groups and in the order of the text. */
export const kindredDirectivesOf = memoize(({ sections }: Document): readonly (readonly PlacedDirective[])[] => {
  const bans = sections.flatMap(({ section }) => evidentDirectivesOf(section).filter(({ forbids }) => forbids));
  const bannedVerbs = new Set(bans.map(({ action }) => firstWordOf(action)));
  const byAction = new Map<string, PlacedDirective[]>();
  for (const { section, start } of sections) {
    const directives = new Set([...evidentDirectivesOf(section), ...ordersOpeningWith(bannedVerbs, section)]);
    for (const directive of [...directives].sort((a, b) => a.start - b.start)) {
      const placed = { directive, section, sectionStart: start };
      if (!byAction.get(directive.action)?.push(placed)) byAction.set(directive.action, [placed]);
    }
  }
  return [...byAction.values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group
        .slice(0, MOST_KINDRED)
        .filter(({ section, directive }) => directive.forbids || !isExcused(section, directive.start)),
    );
});

/** Those that show by their words or by recurring. Any other sentence matters only if a ban has its verb. */
const evidentDirectivesOf = memoize((section: Section): readonly Directive[] => {
  const sentences = sentencesOf(section);
  const indexes = new Set<number>();
  for (const { found } of wordsOf(section).findAll(STANDS_OUT)) indexes.add(indexStartingBy(sentences, found.start));
  const byEnding = new Map<string, number>();
  for (const [i, { prose, start, block }] of sentences.entries()) {
    if (start !== block.start || !prose.endsWith('.')) continue;
    const twin = remembered(byEnding, prose.slice(-ENDING_CHARS), () => i);
    if (twin !== i) indexes.add(twin).add(i);
  }
  return [...indexes].flatMap((index) => directivesAt(section, index));
});

function ordersOpeningWith(verbs: ReadonlySet<string>, section: Section): Directive[] {
  const orders: Directive[] = [];
  if (verbs.size > 0)
    for (const [i, word] of firstWordsOf(section).entries())
      if (verbs.has(word)) orders.push(...directivesAt(section, i));
  return orders;
}

const firstWordsOf = memoize((section: Section) => sentencesOf(section).map(({ prose }) => firstWordOf(prose)));
const directivesKnownIn = memoize<Section, Map<number, readonly Directive[]>>(() => new Map());

function firstWordOf(text: string): string {
  return /[a-z]+/i.exec(text)?.[0].toLowerCase() ?? '';
}

function directivesAt(section: Section, index: number): readonly Directive[] {
  return remembered(directivesKnownIn(section), index, () => {
    const [sentence, previous] = [sentencesOf(section)[index], sentencesOf(section)[index - 1]];
    return sentence && isStatement(sentence) ? directivesIn(section, sentence, previous) : [];
  });
}

function isStatement({ prose, block }: Sentence): boolean {
  return prose.length <= LONGEST && !block.quoted && block.kind === 'paragraph' && !/^[|"“]|[:?][*_]{0,3}$/.test(prose);
}

function directivesIn(section: Section, sentence: Sentence, previous: Sentence | undefined): Directive[] {
  const { start, end } = sentence;
  const { from, subject, body, forbids, emphatic } = partsOf(section, sentence);
  if (
    body.has(LEFT_OPEN) ||
    body.has(emphatic ? DEFINES_A_LABEL : NAMES_A_HABIT) ||
    (body.length < 2 && !subject && !(emphatic && endsInStop(sentence)))
  )
    return [];
  const reason = body.beforeFirst(REASON);
  const to = reason.length < body.length ? body.slice(reason.length).start : end;
  const contrast = forbids ? undefined : reason.find(CONTRAST)?.found;
  const written = plainOf(section, subject, { start: from, end: contrast?.start ?? to });
  const own = written.startsWith('using ') ? written.replace('using', 'use') : written;
  const action = (previous && body.has(WITH_PRONOUN) && actionMeant(section, own, forbids, previous)) || own;
  const directive = { start, end, action, forbids, emphatic };
  if (!contrast) return [directive];
  // "Use tabs, not spaces" also says "do not use spaces".
  const [verb] = action.split(' ', 1);
  const rejected = plainOf(section, { start: contrast.end, end: to });
  return [
    directive,
    { ...directive, action: rejected.startsWith(`${verb} `) ? rejected : `${verb} ${rejected}`, forbids: true },
  ];
}

/** A lone verb in bold, as in "**Never include.**", is a label. */
function endsInStop({ prose }: Sentence): boolean {
  return /[.!]$/.test(prose);
}

interface Parts extends Pick<Directive, 'forbids' | 'emphatic'> {
  readonly subject: Words | undefined;
  /** What follows the opening, and where that ends. */
  readonly body: Words;
  readonly from: number;
}

function partsOf(section: Section, sentence: Sentence): Parts {
  const words = wordsOf(section).within(sentence);
  const modal = words.find(OPENING);
  const opening = modal ?? words.find(POLITE_OPENING);
  return {
    subject: modal?.groups['subject'],
    body: opening?.after ?? words,
    from: opening?.found.end ?? sentence.start,
    forbids: modal?.groups['never'] !== undefined,
    emphatic: modal !== undefined,
  };
}

/** After "Always round the total", "Never round it" speaks of the total. */
function actionMeant(section: Section, action: string, forbids: boolean, previous: Sentence): string | undefined {
  const earlier = partsOf(section, previous);
  if (!earlier.emphatic || earlier.forbids === forbids) return undefined;
  const [verb, , ...rest] = action.split(' ');
  const meant = plainOf(section, { start: earlier.from, end: previous.end });
  const isAlike = meant.startsWith(`${verb} `) && meant.endsWith(rest.join(' '));
  return isAlike && earlier.body.slice(0, earlier.body.length - rest.length).has(SINGLE_OBJECT) ? meant : undefined;
}

/** From the text itself, since code and signs such as ">" tell two actions apart. */
function plainOf({ text }: Section, ...spans: readonly (Span | undefined)[]): string {
  const written = spans.map((span) => (span ? text.slice(span.start, span.end) : '')).join(' ');
  const bare = written
    .toLowerCase()
    .replace(/[*`]|\b_|_\b|[.!][*_]{0,3}$/g, '')
    .replaceAll('’', "'");
  return bare
    .split(/\s+/)
    .filter((word) => !ARTICLES.has(word))
    .join(' ');
}
