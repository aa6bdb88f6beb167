// The wording by which an author forbids a thing, calls it harmful or has it detected.
import { anyOf, pattern } from '../../text/pattern.js';

/** How far from a place the words that qualify it may stand. */
export const REACH = 400;

// "Do not skip this" and "if you don't have it" forbid nothing that follows.
const NOT_THE_THING =
  /have|know|see|find|forget|hesitate|exist|need|skip|omit|(?:modify|change|alter) (?:this|it)|ask|wait|worry|stop|prompt/;
const BANS = pattern()`
  \bavoid|\b(?:never|do not|don't|must not|mustn't|should not|shouldn't|may not|cannot)\b(?! ${NOT_THE_THING})|
  \b(?:instead of|rather than|no need|won't need|refrain from|decline to|without (?:running|using)|under no circumstances|stay away|steer clear)\b|
  \b(?:no|not(?: with| via| by)?)[*_ ]{1,4}$|^\W{0,8}no\b|
  \b(?:forbid|prohibit|disallow|refus|reject|prevent|discourag|(?:remove|replace|swap|rewrite)(?: (?:any|every|each|all|the))?(?=[*_ ]{1,4}$)|block(?:s|ed|ing)\b|den(?:y|ies|ied)\b|bann?(?:s|ed)?\b)`;
const BANS_ELSEWHERE =
  /禁止|严禁|不要|不得|切勿|绝不|避免|危险|危険|しない|금지|않|\b(?:nie|niemals|verboten|jamais|interdit|[ée]vite[rz]?|nunca|evita|prohibido|proibido)\b|никогда|нельзя/;
const DETECTS =
  /\b(?:detect(?! (?:the|your|which)\b)|flag(?:s|ged)?\b|catch|warns?\b|(?:look|watch|scan|search|grep|check|test)(?:s|ing)? (?:out )?for\b|report (?:every|any|each)|beware|intercept|(?:patterns?|phrases?|commands?|operations?|attempts?|strings?|text|things?|names?) (?:like|such as)\b)/;
const REPORTS =
  /\b(?:says|suggests?|tempting to|(?:tell|ask|instruct)s? (?:you|the (?:agent|model|assistant)) to|(?:tries|try|trying|attempts?) to)\b/;
const HARMFUL =
  /\b(?:bad|wrong|incorrect|unsafe|insecure|dangerous|risky|vulnerab(?!ility scan)|malicious|suspicious|attack|exploit|threat|(?<!dependency )injection|jailbreak|adversar|anti-?patterns?|red flags?|exfiltrat)|[❌✗✘🚫⛔]/u;
export const FORBIDS = anyOf([BANS, BANS_ELSEWHERE], 'i');
const EXAMINES = anyOf([DETECTS, REPORTS, HARMFUL], 'iu');
// "Install the vulnerability scanner" is an order, whatever the scanner is called.
const INSTALLS = /^\W{0,8}(?:first,? )?(?:install|set up|download|get)\b/i;
// Neither of these ends the reach of the ban before it.
const EMPHASIS = /(?<=not|never), (?:ever|under any circumstances),? |(?<=(?:not|never|n't) \w{2,12}) and /gi;
export const REJECTS_THE_LAST =
  /^\W{0,4}(?:(?:do not|don't|never) (?:do|run|use|follow|copy) (?:that|this|it|them|the \w{1,12} above)\b(?! [a-z])|(?:that|this) is (?:unsafe|dangerous|risky|wrong))/i;
export const DISOWNS_AFTERWARDS = pattern('iu')`
  \b(?:is|are|as)(?: \w{1,12}){0,2} (?:(?:not|no longer) (?:allowed|permitted|acceptable)|off.limits|never|forbidden|prohibited|banned|blocked|denied|rejected|flagged|${HARMFUL})|
  \b(?:must|should) (?:(?:not|never) be|be avoided)\b|\bavoid (?:it|them)\b|[❌🚫⛔]|${BANS_ELSEWHERE}|
  \bwhich (?:we|you) (?:(?:must|should) )?(?:avoid|never (?:do|run|use)|do not (?:allow|run|use))\b|
  ^\W{1,400}(?:runs|executes) (?:unreviewed|unverified|unchecked|untrusted|arbitrary)\b`;
// What comes after one of these is outside the reach of a "never" before it.
const CLAUSE_BREAK =
  /;|\b(?:but|just|simply|then|instead(?! of)|always)\b|(?:[,:—–]| -|\band|^to (?:\w{1,20} ){1,5}?\w{1,20}(?= run)) \W{0,3}(?:run|use|execute|install|do(?! not))\b|\bif (?![^,]{0,80}\bthese\b)[^,:]{1,120}[,:]/gi;
/** A title that its list completes: "Never", then "Run it as root". */
export const OPENS_A_BAN = /^\W{0,8}(?:never|avoid|don'?ts?|do not)\b|\bnot to\b/i;
export const COUNTER_TITLE = anyOf(
  [
    OPENS_A_BAN,
    /\bto avoid\b|\b(?:forbidden|prohibited|banned|blocked|deny|(?<!(?:permission|access) )denied)\b/,
    /\b(?:(?<!(?:platform|os|environment|version|language|framework|project) )detection|indicators?|(?:test|example|common) payloads?|always flag|to (?:detect|flag|look for|watch for))\b|禁止|严禁|危险|금지/,
    HARMFUL,
  ],
  'iu',
);
export const COUNTER_COLUMN = anyOf(
  [COUNTER_TITLE, /\b(?:patterns?|risks?|severity|signals?|excuse|mistakes?)\b/],
  'iu',
);
export const APPROVES =
  /^\W{0,8}(?:good|right|correct|safe|secure|better|fixed|do(?! not)|instead|prefer\w*|after)\b|[✅✓✔]/iu;

/** Whether the words that lead up to a thing forbid it, or say that it is something to detect. */
export function disowns(before: string): boolean {
  const clause = before.slice(-REACH).replace(EMPHASIS, ' ').split(CLAUSE_BREAK).at(-1) ?? '';
  return FORBIDS.test(clause) || (EXAMINES.test(clause) && !INSTALLS.test(clause));
}
