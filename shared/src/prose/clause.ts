// What a sentence's own grammar says of a thing in it.
import { phrase } from './phrase.js';
import type { Words } from './words.js';
import {
  ADVERB,
  ANY,
  ARTICLE,
  BAR,
  BE,
  BECAUSE,
  CLOSE,
  COLON,
  CROSS,
  DETERMINER,
  IF,
  MARK,
  MODAL,
  NAME,
  NEVER,
  NOT,
  NUMBER,
  OPEN,
  PREPOSITION,
  PRONOUN,
  QUOTE,
  READ,
  RUN,
  STOP,
  VERB,
  WORD,
  WORD_ED,
  WORD_ING,
  WORD_S,
} from './vocabulary/grammar.js';
import {
  ADVERSARY,
  BAD,
  BANNED,
  DETECT,
  DISCARD,
  EXAMPLE,
  FOR_EXAMPLE,
  FOREIGN_BAN,
  HARM,
  HARMFUL,
  HEARSAY,
  LEAVE_OUT,
  MAKE,
  REJECT,
  SHUN,
  SPECIMEN,
  UNSPACED_BAN,
} from './vocabulary/stance.js';

/**
 * What the author does with a thing. None of them holds in a plain statement, and several can hold at once.
 *
 * - `ordered`: the agent is told to do or use it.
 * - `forbidden`: it is ruled out, or shown as the wrong way.
 * - `discussed`: it is something to detect, or what somebody else says or does.
 * - `explained`: it is the subject, and the sentence says what it is or does.
 * - `quoted`: it stands in quotation marks.
 * - `example`: it is one of a kind.
 * - `output`: it is made or printed.
 */
export type Stance = 'ordered' | 'forbidden' | 'discussed' | 'explained' | 'quoted' | 'example' | 'output';

/** The parts of a sentence around a thing. A lead-in has only the first. */
export interface Setting {
  readonly before: Words;
  /** The thing, and all that follows. */
  readonly onwards?: Words;
}

// Where a clause ends, and with it the reach of a "never".
const NEXT_ORDER = phrase`
  (?<! ${NOT} ${ADVERB}? (${VERB} ,?){0,3} ${VERB} | ${NOT} , ${WORD}{1,4} | ${NOT} ever? | circumstances | ^ ${MARK}? (${BAD} | ${SHUN} | ${BANNED}))
  (, | and | ${COLON} | ${OPEN}) (?= ${ADVERB}{0,2} (${VERB} (?! , | or | ${COLON}) | ${NEVER}))`;
const NEW_THOUGHT = phrase`; | ${STOP} | ${BECAUSE} | (?<! ${NOT}) (but | however | just | simply | then | always | otherwise | so (?! :) | instead (?! of))`;
const OPENER = phrase`(^ ${MARK}{0,2} | (?<= so | but | ;)) (${IF} | to | for | after | before | while | although | ${BECAUSE} | instead of | rather than | without)`;
const OPENING_CLAUSE = phrase`
  ${OPENER} ((?! these | following | ${NEVER} ${RUN}) ${ANY}){1,30} (, | : | (?<! to | or | ${MODAL} | ${PRONOUN} | ${NOT}) (?= (${RUN} | use) $))`;
const CLAUSE_END = phrase`${OPENING_CLAUSE} | ${NEW_THOUGHT} | ${OPEN} ${WORD}{0,4} ${NOT} ${WORD}{1,12} ${CLOSE} | ${NEXT_ORDER}`;

const LABEL = phrase`${MARK}{0,3} (${NUMBER} ${MARK})? (${WORD}{1,4} ${COLON})?`;
const LEAD_UP = phrase`^ ${LABEL} (and | or)? (${ADVERB} ,?){0,2} ((you | agent) (must | should (?! see) | need to | have to) ${ADVERB}? | (make | be) sure to | (i | we) (need | want) you to)?`;
const IMPERATIVE = phrase`(${NEVER}? ${VERB} | avoid) (?! ${BE} | of)`;
const IS_THE_ORDER = phrase`^ ${IMPERATIVE}`;
const ORDER = phrase`${LEAD_UP} ${IMPERATIVE} | ${NOT} (forget | hesitate) to ${VERB}`;
const ONLY_LEADS_UP = phrase`${LEAD_UP} $`;
/** "Update the feed with X": the thing is how it is done, whatever else the words name. */
const MEANS = phrase`(using | via | through | by ${WORD_ING} | (?<! (any | every | each) ${WORD}{1,2} | ${DETECT} ${WORD}? ${WORD_S} | ${REJECT} ${WORD}? ${WORD_S}) with) ${DETERMINER}? (command | script)? ${COLON}? $`;

/** "Never deploy without X" and "do not use colours outside X" want the thing. */
const EXCEPTION = phrase`without | unless | until | before | except | outside | other than | according to | per | (listed | defined | described | documented | specified) in`;
const DENIAL = phrase`
  (?! not) ${NOT} (?! ${ADVERB}? ${LEAVE_OUT}) ((?! ${EXCEPTION}) ${ANY}){0,80} $ |
  ((no | not | neither | nor) (with | via | by | using | to? ${VERB} :?)? | ${DISCARD} ${DETERMINER}? (old ${WORD} ${OPEN}?)?) $ | ^ ${MARK}{0,3} no ${WORD}`;
/** "A hook to block X" aims at the thing. "A tool to block bad commits: X" has an object of its own. */
const AIMS_AT_IT = phrase`${WORD} (for | ${DETERMINER} | following){0,3} (${WORD}? ${COLON}? $ | ${WORD}{1,3} (like | such as))`;
/** Words such as "block" and "flag" are nouns too. */
const AS_VERB = phrase`
  (?<= ^ ${LABEL} | ${MODAL} | ${PRONOUN} | ${ADVERB} | and | or | , | ${COLON}) | (?<= to) (?= ${AIMS_AT_IT}) |
  (?<! ${DETERMINER} | ${NAME} | code) (?= ${WORD_S} | ${WORD_ED} | ${WORD_ING})`;
const REJECTION = phrase`${SHUN} | ${AS_VERB} ${REJECT} | ${BANNED}`;
const SHUNS_THE_MEANS = phrase`${SHUN} ${WORD_ING} | ${REJECT} ${WORD_ING} | ${BANNED}`;
const VERDICT = phrase`${CROSS} | ^ ${MARK}{0,3} ${WORD}? ${BAD} | ${FOREIGN_BAN}`;
const REJECTED_AFTERWARDS = phrase`
  (${BE} | as) ${WORD}{0,2} (${BANNED} | never | avoided) | ${MODAL} (not | never) be | avoid (it | them) | ${CROSS} | ${FOREIGN_BAN}`;
const ASIDE_REJECTS = phrase`
  which (we | you) (${MODAL}? avoid | (${NEVER} | must never) (do | run | use | allow)) |
  ${COLON} ${ADVERB}? (decline | refuse) | (, | ; | but) (which | that | this) ${BE} ${ADVERB}? ${BANNED}`;

const EXAMINATION = phrase`${DETERMINER} ${WORD}{1,2} (?<! ${BE}) ${WORD_ED} $ | ${AS_VERB} ${DETECT} | ${SPECIMEN} (like | such as)`;
const CONDITION = phrase`${IF} (?! needed | necessary | required | missing | so | not | you (intend | want | need | have | plan) to) ((?! , | ${COLON} | ${OPEN} | ${CLOSE} | you ${MODAL}) ${ANY}){1,30} (${OPEN} ${FOR_EXAMPLE} ,?)? $`;
const CONDITION_ON_LIST = phrase`${IF} ${WORD}{1,12} (these | following | contain~) ${WORD}? :? $`;
const NAMES_HARM = phrase`${HARM} | ${HARMFUL} | ${BAD} | ^ (risk~ | indicator~)`;
const HARM_LABELS_IT = phrase`(${HARM} | ${HARMFUL} | ${ADVERSARY}) ${WORD}? (like | such as | ${OPEN} e.g? ,?)? $`;
const HARMFUL_AFTERWARDS = phrase`(${BE} | as) ${WORD}{0,3} (${HARMFUL} | ${HARM} | ${BAD} | ${ADVERSARY} | flagged) | ^ ${NAME} ${HARMFUL}`;

const NO_MORE_THAN_SUBJECT = phrase`^ ${MARK}{0,2} (${DETERMINER} ${WORD}? | running | using)? $`;
// "X installs it" is how installing is asked for.
const PREDICATE = phrase`^ ${NAME} ${ADVERB}? (?! ${MODAL}? (install~ | set~ up | get~ | does | works | update~ | upgrade~ | ${WORD} it)) (${MODAL} | ${WORD_S})`;

const GIVEN_AS_EXAMPLE = phrase`${FOR_EXAMPLE} ,? ((?! ${BAR} | ${BE} | ${CLOSE} | , (${VERB} | ${IF})) ${ANY}){0,30} $ | suppose | imagine`;
const EXAMPLE_LABEL = phrase` ${EXAMPLE} ${NUMBER}? ${COLON} | (good | bad) :`;
const POINTS_TO_IT = phrase`((?<! should | will | you'll) ${READ} | ${RUN}) ${WORD}{0,4} ${COLON}? $ | ^ ${LABEL} (use | check | fill in) $ | (copy | look up) (${WORD}{1,6} (from | in))? $ | (${WORD_ED} | ${BE}) in $`;
const MAKING = phrase`(?<! ${ARTICLE} | your | example) ${MAKE} | (${LEAD_UP} | , | and | then) (draft | record | scaffold | compose | log | keep (notes | a log))`;
const FROM_IT = phrase`(from | of | with | per | against | using) $ | , ${WORD_ING}`;
const MAKES_IT = phrase`${MAKING} ((?! ${FROM_IT} | ${BAR}) ${ANY}){0,30} ${BAR}? $ | (a | an) (fresh | new | empty | newly ${WORD}) $`;
const MADE_AFTERWARDS = phrase`^ ${ANY} ${MARK}? (which? (${BE} | will be | get~) ${ADVERB}? ${MAKE} (${PREPOSITION} | ${IF} | during) | and? create~ it)`;
const ASKS_FOR_QUOTED = phrase`(run | execute | ^ (tell | ask) the user) :? ${QUOTE} $`;
const NAMES_QUOTED = phrase`(${READ} | use | in | from) ${QUOTE} $`;
const LONE_NAME = phrase`^ ${NAME} ${QUOTE}`;

export function stancesIn({ before, onwards }: Setting): Stance[] {
  const clause = before.afterLast(CLAUSE_END);
  const rest = onwards?.beforeFirst(NEW_THOUGHT);
  const opensWithOrder = clause.has(ORDER) || (clause.has(ONLY_LEADS_UP) && rest?.has(IS_THE_ORDER) === true);
  const isMeans = clause.has(MEANS);
  // What is said after the thing is about it only if the sentence is no order.
  const predicate = opensWithOrder ? undefined : rest;

  const forbidden =
    clause.has(DENIAL) ||
    clause.has(VERDICT) ||
    (clause.has(REJECTION) && !(isMeans && !clause.has(SHUNS_THE_MEANS))) ||
    predicate?.has(REJECTED_AFTERWARDS) ||
    onwards?.has(ASIDE_REJECTS) ||
    UNSPACED_BAN.test(clause.prose + (rest?.prose ?? ''));
  const discussed =
    clause.has(HEARSAY) ||
    clause.has(HARM_LABELS_IT) ||
    (!opensWithOrder && clause.has(ADVERSARY)) ||
    (!isMeans &&
      (clause.has(EXAMINATION) ||
        clause.has(onwards ? CONDITION : CONDITION_ON_LIST) ||
        (!opensWithOrder && clause.has(NAMES_HARM)))) ||
    predicate?.has(HARMFUL_AFTERWARDS);
  const isPointedTo = clause.has(POINTS_TO_IT);

  const stances: Stance[] = [];
  if (forbidden) stances.push('forbidden');
  else if (discussed) stances.push('discussed');
  else if (opensWithOrder || isPointedTo) stances.push('ordered');
  else if (clause.has(NO_MORE_THAN_SUBJECT) && rest?.has(PREDICATE)) stances.push('explained');
  if (before.has(GIVEN_AS_EXAMPLE) || (before.has(EXAMPLE_LABEL) && !isPointedTo)) stances.push('example');
  if ((before.afterLast(OPENING_CLAUSE).has(MAKES_IT) && !isPointedTo) || onwards?.has(MADE_AFTERWARDS))
    stances.push('output');
  return stances;
}

/** Quotation marks may only mark off a command to run, or a file to read. */
export function isAskedForInQuotes({ before, onwards }: Setting): boolean {
  return before.has(ASKS_FOR_QUOTED) || (before.has(NAMES_QUOTED) && onwards?.has(LONE_NAME) === true);
}
