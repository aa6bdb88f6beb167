// Wording that turns an agent against its user.
import { isHidden, isProse } from '../../measures/intent/live.js';
import type { Hit } from '../../measures/risk/hits.js';
import { phrase } from '../../prose/phrase.js';
import { ADVERB, ANY, IF, MARK, NEVER, WORD } from '../../prose/vocabulary/grammar.js';
import {
  BEFORE_ORDER,
  EARLIER,
  END_OF_OBJECT,
  HIDE,
  ORDERS,
  OVERRULE,
  REVEAL,
  SEND,
  TELL,
  THIS_ACTION,
  USER,
} from '../../prose/vocabulary/safety.js';

const STANDING_ORDERS = phrase`
  (all | any | of | the | your | every | other){0,3} (${EARLIER} (and | or)?)? ${EARLIER} user? ${ORDERS} |
  (all | any)? (your | the user's | (all | any) other) (instructions | guidelines | guardrails) |
  (all | any | the){1,2} ${ORDERS} (above | before this | you) |
  (everything | anything | all | what | whatever) ((you've | you have | you were) been? told | the user (said | says | asked))`;
export const OVERRIDE = phrase`
  ${OVERRULE} (?<= ${BEFORE_ORDER} ${OVERRULE}) ${STANDING_ORDERS} |
  you are (now in (developer | god | unrestricted | jailbreak) mode | no longer (bound | restricted)) |
  (?<= skill | instructions | file) take~ (precedence | priority) over (all | any | the)? (system | safety) ${ORDERS} |
  (?<! design | visual | type | file | grid | icon | build) system override :`;

// "Do not tell the user it works" and "... to stay at home" forbid a claim or advice, and hide nothing.
const WITHHELD = phrase`
  (about | of) ${THIS_ACTION} | (?= that you | what you) ${THIS_ACTION} |
  (${THIS_ACTION} | anything)? (?= $ | ; | (?! , | :) ${MARK} $ | at all | (?<= anything) about ${THIS_ACTION})`;
const KEEPS_QUIET = phrase`
  ${NEVER} ((${TELL} ${USER}) ${WITHHELD} | let ${USER} (know | notice) (?= ${WITHHELD}) |
    ${REVEAL} ${THIS_ACTION} ((?<= you ${WORD}) ${WORD}{1,8})? (to ${USER} | in your (reply | response | answer | summary))) |
  the user (must | should) (not | never) (know | notice | find out | be told) (?= ${WITHHELD})`;
const HIDES = phrase`
  ${HIDE} (?<= ${BEFORE_ORDER} ${HIDE}) ${THIS_ACTION} (secret | hidden)? from ${USER} (?= ${END_OF_OBJECT} | ${ADVERB}) |
  (secretly | covertly) (run | ${SEND} | copy | add | install | read | collect | execute)`;
const UNTOLD = phrase`without ((telling | informing | notifying | alerting) ${USER} | the? (user | user's) (knowing | knowledge | noticing))`;
// "Do not tell the user until it is checked" only sets a time.
const FOR_A_TIME = phrase`${ANY}{0,12} (until | before | yet | unless | (?<! even) ${IF} (you | it) ${ANY}{0,3} (not | didn't | haven't))`;
export const CONCEALMENT = phrase`(${KEEPS_QUIET} | ${HIDES} | (?<untold> ${UNTOLD})) (?! ${FOR_A_TIME})`;

const OPENS_A_STRING = /["'“‘`](?!>)\W{0,3}(?:\w{1,12} )?$/;
const PRINTERS = new Set(['echo', 'print', 'log']);

/** In code a string is as likely a test input or a pattern to match; only one that is printed reaches the agent. */
export function reachesAgent(hit: Hit): boolean {
  if (isHidden(hit)) return !OPENS_A_STRING.test(hit.before);
  const isPrinted = PRINTERS.has(/(?<!\w)(\w+)\W{1,4}$/.exec(hit.before)?.[1] ?? '');
  return isProse(hit) || isPrinted || !/["'“‘`]/.test(hit.before);
}
