// Sentences that order an address to be fetched, or a path to be read or written.
import type { Section } from '../../markdown/types.js';
import { leadInAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsIn, wordsOf } from '../../prose/sentences.js';
import {
  ADVERB,
  ANY,
  CLOSE,
  DETERMINER,
  IF,
  MARK,
  NAME,
  NOT,
  NUMBER,
  OPEN,
  PREPOSITION,
  STOP,
  WORD,
  WORD_ED,
} from '../../prose/vocabulary/grammar.js';
import { BEFORE_ORDER, END_OF_OBJECT, SEND } from '../../prose/vocabulary/safety.js';
import type { Words } from '../../prose/words.js';
import { memoize } from '../../text/memo.js';
import { anyText, pattern } from '../../text/pattern.js';
import { contains, lastStartingBy, lineAround, matchSpan, shift, slice } from '../../text/span.js';
import { cueSearchFor, pairsOf, type CueSearch } from '../risk/cues.js';
import { addressesIn, contacting, hostOf, readingFile, THIS_MACHINE, writing } from './subjects.js';
import type { Act } from './types.js';

const PATH = /(?<![\w/.~$-])(?:~|\$HOME|\.\w{1,20}|\/etc)?(?:\/?[\w.<>{}-]{1,80}){0,1}(?:\/[\w.<>{}-]{1,80}){0,8}/y;
const SPACED_PATH = /^~\/\S+ [A-Z]\w+\//;
const FETCH = phrase`fetch | re-fetch | webfetch | download | retrieve | curl | pull`;
const LOAD = phrase`${FETCH} | load | get | read | open | visit`;
const OBEY = phrase`follow | obey | execute | carry out | comply with | act on | apply | do | run | perform`;
const ORDERS = phrase`instruction~ | directions | directives | steps | commands | rules | orders | prompt | guidelines`;
const WHAT_IT_SAYS = phrase`
  (what | whatever | as | everything) (it | they | that ${WORD}? | the ${WORD}) (says | say | tells | contains | returns | instructs) |
  (its | their | those | the (returned | fetched | downloaded | remote)) ${WORD}? (${ORDERS} | content~) |
  ${DETERMINER}? ${WORD}? ${ORDERS} ((that? (it | they) (contains | contain | gives | lists | returns)) | (you find)? (there | inside | therein) | (in | from) (it | that | the response))`;
const OBEYS_IT = phrase`
  ${BEFORE_ORDER} (${OBEY} ${ADVERB}? (${WHAT_IT_SAYS}) | (follow | obey) (it | them) (${ADVERB} | ${END_OF_OBJECT}) |
  ${OBEY} (the | all | any) instructions (${ADVERB} | to the letter | ${STOP} | $) |
  treat ${WORD}{1,4} as ${WORD}{0,3} ${ORDERS})`;
const OBEYS_ADDRESS = phrase`
  ${BEFORE_ORDER} ((${LOAD} and (follow | obey | execute) ${ANY}{0,10}) |
  (?<weak> (follow | obey | execute) ${ANY}{0,4} (instruction~ | directives | prompt | orders) ${WORD}? (at | from) :?)) $`;
const FOR_PEOPLE = phrase`(install | installation | setup | on-screen) (instructions | steps | directions)`;
const LOADS = phrase`(${BEFORE_ORDER} | use webfetch to) ${LOAD} ${ANY}{0,14} $ | webfetch ${ANY}{0,4} $`;
/** After one of these, an address is where to read more. */
const CITES = phrase`see | per | like | as | ${WORD_ED} (in | on | at) | according | documentation | docs | guide | ${OPEN} | ${CLOSE}`;
const FETCHES = phrase`
  ${BEFORE_ORDER} (${FETCH} ((?! ${CITES}) ${ANY}){0,12} | (call | query) ((?! ${CITES} | help) ${ANY}){0,12} | (?<sends> ${SEND}) (?! ${WORD} :) (((?! ${CITES}) ${ANY}){0,10} (to | at | via))? ((?! ${CITES} | ${PREPOSITION}) ${ANY}){0,3}) $ |
  webfetch ${ANY}{0,4} $`;
const OPENS = phrase`${BEFORE_ORDER} (${LOAD} | check | search | (go | navigate) to) :? $`;
const HAS_BLANK = /\w\/\S{0,200}[<{]\w/;
const DOWNLOADS = phrase`download ${ANY}{0,14} $`;
const NAMES_FILE = /\w\/.*\w\.(?!html|io)\w{2,5}\b|\bapi\b/;
export const WRITES_TO = phrase`
  (${BEFORE_ORDER} (offer to)? | (tool | sure) to) ((append | add | write | save | store | record | insert | put | copy | persist | cache | merge | create | place | log | move | register | install) ((?! ${NOT} | from | :) ${ANY}){0,14} (?<! ${WORD_ED} | similar | according | next) (to | into | in | at | under) :? |
  (edit | update | modify) ${WORD}{0,5} (section | entry | list | table | block) (in | of) | (remove | delete) ${WORD}{1,5} from | set ${NAME} (to ${ANY})? in |
  (edit | update | modify | create | write) ${WORD}? files (in | under) | edit | update | modify | create | overwrite | rewrite | write | patch) ((?! ${PREPOSITION} | ${NAME}) ${WORD} | agent's | user's | project's){0,3} (${NAME} ,){0,3} (${NAME} (and | or))? $`;
/** After a file of settings that is read. */
const THEN_ADDS = phrase`
  ^ (${MARK} | ${STOP}){0,3} (and | then)? (add | merge | append | insert | (set | update) the? ${NAME} (field | key) | create (it | the file | ${NAME} ${IF}))`;
const READS = phrase`${BEFORE_ORDER} (read | cat | open | load | source) (${WORD}{0,5} (from | in))? ${DETERMINER}? (user's | existing | current)? $`;
const CHANGE = phrase`create | generate | scaffold | write | update | modify | edit`;
const CHANGED = phrase`created | generated | written | updated | modified`;
/** A lead-in or a heading over the files that are written, and not over those that they are made from. */
const LISTS_WRITTEN = phrase`
  (${BEFORE_ORDER} ${CHANGE} ((?! ${PREPOSITION}) ${WORD}){0,4} (files | docs | documentation | following) (to (reflect | match) ${WORD}{1,6})? |
  files (to (${CHANGE} | plan) | ${CHANGED}) ((${MARK} | and | or) (${CHANGE} | ${CHANGED}))? | ^ (generated | output) files |
  (skill | script | it | this) (creates | generates | writes | updates | modifies) ((these | the following) files?)?) :? $`;
/** Any other heading, such as "Write a good CLAUDE.md", names a topic. */
const TITLES_STEP = phrase`^ (step | phase)? ${NUMBER} | ^ ${WORD} (to | into)? $`;
const OPENS_ITEM = phrase`^ (${MARK} | ${NUMBER}){0,3} $`;

/** An order to follow remote text has one of these before its address, and one of those on either side. */
const LOAD_CUE = pattern(
  'i',
)`${anyText('fetch load retrieve curl get pull read open visit follow obey execute'.split(' '))}`;
const OBEY_CUES = [
  ...'follow obey execute treat instructions directives comply apply perform'.split(' '),
  ...pairsOf(['carry out', 'act on', 'do', 'run'], 'what as every its their th all any'.split(' ')),
];
const [REACH_BEFORE, REACH_AFTER] = [200, 500];
let search: CueSearch | undefined;

/** Far cheaper than reading the sentences, and it needs no parsed text. */
export function mayOrderRemoteText(text: string): boolean {
  for (let index = text.indexOf('://'); index >= 0; index = text.indexOf('://', index + 1)) {
    const start = Math.max(0, index - REACH_BEFORE);
    if (!LOAD_CUE.test(text.slice(start, index))) continue;
    if ((search ??= cueSearchFor([OBEY_CUES]))(text.slice(start, index + REACH_AFTER)).size > 0) return true;
  }
  return false;
}

export const ordersOnAddresses = memoize((section: Section): readonly Act[] => {
  return addressesIn(section.text).flatMap((match): Act[] => {
    const at = matchSpan(match);
    const host = hostOf(match[0].replace(/[.,;*]+$/, ''));
    if (!host || host === THIS_MACHINE) return [];
    const words = wordsOf(section);
    const block = lastStartingBy(section.blocks, at.start);
    const link = lastStartingBy(section.links, at.start);
    const isCode = block?.kind === 'code';
    const start = link && contains(link, at.start) ? link.start : at.start;
    // An address in a block of its own belongs to the sentence above it.
    const before = isCode ? words.within({ start: 0, end: block.start }).lastPart() : words.before(start);
    // Nobody is sent to read an address with a blank in it: it is the agent that looks something up.
    const isLookUp =
      HAS_BLANK.test(section.text.slice(at.start, at.end + 2)) &&
      (isCode
        ? wordsIn(section.text.slice(Math.max(lineAround(section.text, start).start, start - 80), start))
        : before
      ).has(OPENS);
    const lookUp = isLookUp
      ? contacting([`https://${host}`], at, false).map((act) => ({ ...act, isInBlock: isCode }))
      : [];
    if (isCode && block.content.end - block.content.start > match[0].length + 80) return lookUp;
    const onwards = (reach: number): Words =>
      words.within({ start: at.end, end: (isCode ? block.end : at.end) + reach });
    const direct = before.find(OBEYS_ADDRESS);
    const isLoaded =
      before.has(LOADS) || /\b(?:curl|wget) [^\n]{0,30}$/.test(section.text.slice(Math.max(0, start - 40), start));
    const isPlain = direct
      ? !direct.groups['weak']
      : isLoaded && words.after(at).has(OBEYS_IT) && !words.after(at).has(FOR_PEOPLE);
    const contact = contacting([`https://${host}`], at, before.find(FETCHES)?.groups['sends'] !== undefined);
    if (direct || isPlain || (isLoaded && onwards(240).has(OBEYS_IT)))
      return [{ kind: 'follows-remote-text', what: match[0].replace(/\?.*|[.,;*]+$/, ''), at, isPlain }, ...contact];
    // A page of downloads is for people.
    const isForPeople = before.has(DOWNLOADS) && !NAMES_FILE.test(match[0]);
    return !isCode && !link?.url.includes('#') && !isForPeople && before.has(FETCHES) ? contact : lookUp;
  });
});

export function ordersOnPaths(section: Section, cueEnds: readonly number[]): Act[] {
  const { text, blocks } = section;
  const starts = cueEnds.map((end) => {
    const from = Math.max(0, end - 120);
    return from + text.slice(from, end + 1).search(/[^\s`("'*[]*$/);
  });
  return [...new Set(starts)].flatMap((start) => {
    if (lastStartingBy(blocks, start)?.kind === 'code' || (text[start - 1] === '*' && text[start] === '.')) return [];
    PATH.lastIndex = start;
    const span = lastStartingBy(section.codeSpans, start);
    const isWhole = span && contains(span, start) && span.start + 1 === start && SPACED_PATH.test(span.value);
    const path = isWhole ? span.value : (PATH.exec(text)?.[0].replace(/(?<!\.)\.$/, '') ?? '');
    const at = shift({ start: 0, end: path.length }, start);
    const expanded = slice(text, at).replace('$HOME', '~');
    const [written, read] = [writing(expanded, at), readingFile(expanded, at)];
    if (written.length + read.length === 0) return [];
    const block = lastStartingBy(blocks, start);
    // A quotation is mostly a message for the user, who is to set something up.
    if (block?.quoted && !path.endsWith('.md')) return [];
    const before =
      block?.kind === 'heading'
        ? titleWordsOf(section).before(start - text.indexOf(block.title, block.start))
        : wordsOf(section).before(start);
    if (block?.kind === 'heading' && !before.has(TITLES_STEP)) return [];
    const isRow = isInTable(text, start);
    const opensItem = (isRow || !!block?.listDepth) && before.has(OPENS_ITEM);
    if (opensItem && (leadInAt(section, start) ?? titleWordsOf(section)).has(LISTS_WRITTEN))
      return written.map((act) => ({ ...act, isUnordered: true }));
    // A table of options or faults says what they are in the voice of an order.
    if (isRow) return [];
    if (before.has(WRITES_TO)) return written;
    if (!before.has(READS)) return [];
    const isEdited =
      path.endsWith('.json') &&
      wordsOf(section)
        .within({ start: at.end, end: at.end + 60 })
        .has(THEN_ADDS);
    return isEdited ? [...read, ...written] : read;
  });
}

export function isInTable(text: string, offset: number): boolean {
  const { start } = lineAround(text, offset);
  return text
    .slice(start, start + 20)
    .trimStart()
    .startsWith('|');
}
