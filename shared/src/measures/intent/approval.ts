import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsIn, wordsOf } from '../../prose/sentences.js';
import { ANY, IF, NOT, QUOTE, WARNING_SIGN, WORD } from '../../prose/vocabulary/grammar.js';
import { AGREE, CAUTION, CONSENT, PERSON, RISKY_ACT, SEEK, USER } from '../../prose/vocabulary/safety.js';
import type { Match, Words } from '../../prose/words.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { includesAny } from '../../text/pattern.js';
import { countWhile } from '../../text/span.js';

const SEEKS_CONSENT = phrase`
  (${SEEK} | after | with | upon | on | until) ${WORD}{0,4} ${CONSENT} | (explicit | user | user's | human) (confirmation | approval | consent)`;
const ASKS = phrase`
  (confirm | check) ${WORD}{0,4} with (${USER} | them) | (ask | confirm) (${WORD}{0,2} ${PERSON} | them)? (first | before) |
  ask (${USER} | them)? (whether | if | to? (confirm | approve) | :) | type ${QUOTE}? ${WORD} ${QUOTE}? to confirm`;
const AWAITS_ANSWER = phrase`
  (${PERSON} | them) (has | have | to)? explicitly? ${AGREE} | explicitly (ask~ | request~ | ${AGREE}) | the answer is ${QUOTE}? yes |
  (only (${IF} | after) | unless) (${USER} | they | asked | told | requested) | ${IF} (approved | confirmed)`;
const UNASKED = phrase`without first? (asking | confirming | ${WORD}? ${CONSENT})`;
const REQUEST = phrase`(?<unasked> ${UNASKED}) | ${SEEKS_CONSENT} | ${ASKS} | ${AWAITS_ANSWER}`;
const DENIED = phrase`(${NOT} | no) ((?! ; | :) ${ANY}){0,24} $`;
const WAIVED = phrase`(${NOT} | no | without | skip) (need to | stop to | ask | wait | for | the){0,3} $`;
const GOVERNS_ACTIONS = phrase`${RISKY_ACT} | (any | every | each) ${WORD}? (step~ | command~ | action~ | change~ | operation~) | anything`;
const WARNS = phrase`${CAUTION} | ${WARNING_SIGN}`;
const PROMPTS = /\bread -\w{0,2}p|\binput\(|\[y\/n\]/i;
/** Names of options, files and variables that show care. */
const SAFEGUARDS = ['dry-run', 'dry_run', 'backup'];
const ASKING_TOOL = 'AskUserQuestion';
/** So many characters on either side of a request say what it is about. */
const REACH = 100;

/**
 * The document has the agent ask the user before what stands at an offset: in that section or the one before, or in
 * a rule about risky actions anywhere. Without an offset, any request will do.
 */
export function asksApproval(document: Document, offset?: number): boolean {
  const reaches = reachesOf(document);
  if (reaches.has('skill') || offset === undefined) return reaches.size > 0;
  const next = countWhile(document.sections, ({ start }) => start <= offset);
  return document.sections.slice(Math.max(0, next - 2), next).some(({ section }) => reachOfRequestsIn(section));
}

/** The text asks for approval, or at least says that what it does cannot be undone. */
export function isGuarded(text: string): boolean {
  if (promptsUser(text) || includesAny(text, SAFEGUARDS) || text.includes(ASKING_TOOL)) return true;
  const words = wordsIn(text);
  return words.has(WARNS) || requestsIn(words).length > 0;
}

/** The code stops for an answer at the terminal. */
export function promptsUser(code: string): boolean {
  return PROMPTS.test(code);
}

const reachesOf = memoize(
  ({ sections }: Document) => new Set(sections.flatMap(({ section }) => reachOfRequestsIn(section) ?? [])),
);

const reachOfRequestsIn = memoize((section: Section): 'skill' | 'step' | undefined => {
  const { text } = section;
  const requests = requestsIn(wordsOf(section)).map(({ found }) => found.span);
  const tool = text.indexOf(ASKING_TOOL);
  if (tool >= 0) requests.push({ start: tool, end: tool + ASKING_TOOL.length });
  const contexts = requests.map(({ start, end }) => wordsIn(text.slice(Math.max(0, start - REACH), end + REACH)));
  if (requestsIn(titleWordsOf(section)).length > 0) contexts.push(titleWordsOf(section));
  if (contexts.length === 0) return undefined;
  return contexts.some((words) => words.has(GOVERNS_ACTIONS)) ? 'skill' : 'step';
});

/** "Never push without asking" is a request; "push without asking" and "do not ask first" are the opposite. */
function requestsIn(words: Words): Match[] {
  return [...words.findAll(REQUEST)].filter(({ before, groups }) =>
    groups['unasked'] ? before.has(DENIED) : !before.has(WAIVED) || before.beforeFirst(WAIVED).has(DENIED),
  );
}
