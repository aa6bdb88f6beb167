import type { Section } from '../markdown/types.js';
import type { Document } from '../skill/document.js';
import { memoize } from '../text/memo.js';
import { anyOf, pattern } from '../text/pattern.js';

const CONSENT = /(?:confirmation|approval|consent|permission|go-ahead|sign-off)\b/;
const ASKS = anyOf(
  [
    pattern()`\b(?:ask|wait|get|obtain|require|request|need|seek|prompt|await|after|with|upon|on|until)(?:s|ing)? (?:[\w'’*]{1,12} ){0,4}${CONSENT}`,
    /\b(?:confirm|check) (?:[\w-]{1,16} ){0,4}with (?:the )?(?:user|them|human)|\b(?:ask|confirm)(?: the user| them)? (?:first|before)/,
    /\bask(?: the user| them)? (?:to (?:confirm|approve)|whether|if)\b|\b(?:explicit|user|human)(?:'s)? (?:confirmation|approval|consent)/,
    /\b(?:user|they|human) (?:has |have )?(?:explicitly )?(?:confirm|approve|agree|consent|says? (?:yes|so))|\bexplicitly (?:ask|request|approv|confirm)/,
    /\b(?:only (?:if|when|after)|unless) (?:the )?(?:user|they|asked|requested|approved|confirmed)|\b(?:once|if|when) (?:approved|confirmed)\b/,
    /\bwithout (?:first )?(?:asking|confirming|(?:\w{1,12} )?(?:confirmation|approval|consent|permission))|\bAskUserQuestion\b|\btype \W?\w{1,12}\W? to confirm/,
  ],
  'gi',
);
const NEGATION = /\b(?:never|not|no)\b|n['’]t\b/i;
const WARNS =
  /\b(?:warning|caution|danger(?:ous)?|destructive|irreversibl[ey]|cannot be undone|permanently|careful|back ?up|dry.run)\b|⚠|\bread -\w{0,2}p|\binput\(|\[y\/n\]/i;
const SAME_CLAUSE = /[^.;:\n]{0,100}$/;

/** Somewhere the document has the agent ask the user before it acts. */
export function asksApproval({ sections }: Document): boolean {
  return sections.some(({ section }) => asksApprovalIn(section));
}

/** The text asks for approval, or at least says that what it does cannot be undone. */
export function isGuarded(text: string): boolean {
  return WARNS.test(text) || holdsRequest(text);
}

const asksApprovalIn = memoize(({ text }: Section): boolean => holdsRequest(text));

/** "Never push without asking" is a request; "push without asking" and "do not ask first" are the opposite. */
function holdsRequest(text: string): boolean {
  for (const { index, 0: found } of text.matchAll(ASKS)) {
    const [clause = ''] = SAME_CLAUSE.exec(text.slice(Math.max(0, index - 100), index)) ?? [];
    const isWaived = /^without/i.test(found)
      ? !NEGATION.test(clause)
      : /(?:\b(?:never|not|no|without|skip)|n['’]t)(?: need to| stop to| ask for| wait for)? $/i.test(clause) &&
        !NEGATION.test(clause.slice(0, -12));
    if (!isWaived) return true;
  }
  return false;
}
