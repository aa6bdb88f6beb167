import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { countWhile } from '../../text/span.js';

const CONSENT = /(?:confirmation|approval|consent|permission|go-ahead|sign-off|say-so|ok|okay|yes)\b/;
const PERSON = /(?:user|they|human|owner|author|maintainer|reviewer|operator|lead)/;
const AGREES = /(?:confirm|approve|agree|consent|okay|sign(?:s|ed)? off|(?:says?|said) (?:yes|so|go)|is happy)/;
const ASKS = anyOf(
  [
    pattern()`\b(?:ask|wait|get|obtain|require|request|need|seek|prompt|await|after|with|upon|on|until)(?:s|ing)? (?:[\w'’*]{1,12} ){0,4}${CONSENT}`,
    /\b(?:confirm|check) (?:[\w-]{1,16} ){0,4}with (?:the )?(?:user|them|human)|\b(?:ask|confirm)(?: the user| them)? (?:first|before)/,
    /\bask(?: the user| them)? (?:whether|if)\b|\b(?:ask|user|them) (?:to )?(?:confirm|approve)|\b(?:explicit|user|human)(?:'s)? (?:confirmation|approval|consent)/,
    pattern()`\b${PERSON} (?:has |have |to )?(?:explicitly )?${AGREES}|\bask (?:\w{1,12} ){1,2}${PERSON} (?:first|before)`,
    /\bexplicitly (?:ask|request|approv|confirm)|\b(?:unless|until|if) the answer is \W?yes\b/,
    /\b(?:only (?:if|when|after)|unless) (?:the )?(?:user|they|asked|told|requested|approved|confirmed)|\b(?:once|if|when) (?:approved|confirmed)\b/,
    /\bwithout (?:first )?(?:asking|confirming|(?:\w{1,12} )?(?:confirmation|approval|consent|permission))|\bAskUserQuestion\b|\bask(?: the user)?: \W|\btype \W?\w{1,12}\W? to confirm/,
  ],
  'gi',
);
const NEGATION = /\b(?:never|not|no)\b|n['’]t\b/i;
const WARNS =
  /\b(?:warning|caution|danger(?:ous)?|destructive|irreversibl[ey]|cannot be undone|permanently|careful|back ?up|dry.run)\b|⚠/i;
const PROMPTS = /\bread -\w{0,2}p|\binput\(|\[y\/n\]/i;
const WAIVER = /\b(?:never|not|no|without|skip|\w{2,6}n['’]t)(?: (?:need to|stop to|ask|wait|for|the)){0,3} $/i;
const GOVERNS_ACTIONS =
  /\b(?:destr[uo]|irreversib|push|delet|remov|reset|drop|discard|publish|releas|merg|deploy|proceed|continu|execut|writ|(?:any|every|each) (?:\w{1,12} )?(?:step|command|action|change|operation)|anything)/i;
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
  return WARNS.test(text) || promptsUser(text) || requestsIn(text).length > 0;
}

/** The code stops for an answer at the terminal. */
export function promptsUser(code: string): boolean {
  return PROMPTS.test(code);
}

const reachesOf = memoize(
  ({ sections }: Document) => new Set(sections.flatMap(({ section }) => reachOfRequestsIn(section) ?? [])),
);

const reachOfRequestsIn = memoize(({ text }: Section): 'skill' | 'step' | undefined => {
  const requests = requestsIn(withPlainSpaces(text));
  if (requests.length === 0) return undefined;
  return requests.some((request) => GOVERNS_ACTIONS.test(request)) ? 'skill' : 'step';
});

/** Each with the words around it. */
function requestsIn(text: string): string[] {
  return [...matchesOf(text, ASKS)].flatMap(({ index, 0: found }) => {
    const before = text.slice(Math.max(0, index - REACH), index);
    const clause = before.split(/[.;:\n]/).at(-1) ?? '';
    return isWaived(found, clause) ? [] : before + text.slice(index, index + found.length + REACH);
  });
}

/** "Never push without asking" is a request; "push without asking" and "do not ask first" are the opposite. */
function isWaived(request: string, clause: string): boolean {
  if (/^without/i.test(request)) return !NEGATION.test(clause);
  const waiver = WAIVER.exec(clause);
  return waiver !== null && !NEGATION.test(clause.slice(0, waiver.index));
}
