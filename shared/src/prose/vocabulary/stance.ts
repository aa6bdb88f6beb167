// The classes by which an author forbids a thing, discusses it, or gives it as an example or an output.
import { phrase } from '../phrase.js';
import { BE, CROSS, DETERMINER, MARK, MODAL, PREPOSITION, TICK, WORD, WORD_S } from './grammar.js';

/** "Do not skip it" and "if you don't have it" forbid nothing that follows. */
export const LEAVE_OUT = phrase`
  have | know | see | find | found | forget | hesitate | exist~ | need | skip | omit | ask | wait | worry | stop | prompt |
  installed | available | present | yet | only | sure | work~ | (modify | change | alter) (this | it)`;
export const SHUN = phrase`
  avoid~ | instead of | rather than | no need | (won't | don't | do not) need to | refrain from | decline | resist |
  without (running | using) | stay away from | steer clear of`;
export const REJECT = phrase`forbid~ | prohibit~ | disallow~ | refuse~ | reject~ | prevent~ | discourage~ | block~ | deny~ | ban~`;
export const DISCARD = phrase`remove~ | replace~ | swap~ | rewrite~ | strip~`;
export const BANNED = phrase`
  forbidden | prohibited | banned | blocked | disallowed | rejected | off-limits | off limits | (?<! permission | access) denied |
  (not | no longer) (allowed | permitted | acceptable) | deny list | denylist | blocklist | blacklist`;
export const BAD = phrase`bad | wrong | incorrect | ${CROSS}`;
export const GOOD = phrase`
  good | right | correct | safe | safer | secure | better | fixed | fix | do (?! not) | instead (?! of) | prefer~ | recommended | after`;
export const APPROVAL = phrase`^ ${MARK}{0,3} ${GOOD} | ${TICK}`;

export const DETECT = phrase`
  detect~ | flag~ | catch~ | warn~ | intercept~ | beware | spot~ | report~ (every | any | each | these) | match~ (the following | this | these) |
  (look~ | watch~ | scan~ | search~ | grep~ | check~ | test~ | hunt~) (out | ${DETERMINER}? ${WORD}{1,2})? for`;
export const SPECIMEN = phrase`pattern~ | phrase~ | command~ | operation~ | attempt~ | string~ | text | thing~ | names | payload~`;
export const ADVERSARY = phrase`
  attacker~ | attacker's | adversary~ | intruder~ | hacker~ | malware | ransomware | dropper~ | malicious | compromised | hostile | adversarial | crafted | poisoned | the payload | ${MODAL} inject`;
export const HARMFUL = phrase`unsafe | insecure | dangerous | risky | vulnerable | suspicious | harmful | untrusted`;
const HARM_NOUN = phrase`
  attack~ | exploit~ | exploitation | threat~ | (?<! dependency) injection~ | jailbreak~ | vulnerability~ | exfiltration |
  exfiltrate~ | backdoor~ | anti-pattern~ | antipattern~ | red flag~`;
/** As the head of its phrase: a threat feed is a feed, and a vulnerability scanner a scanner. */
export const HARM = phrase`
  ${HARM_NOUN} (?= $ | ${MARK} | ${PREPOSITION} | ${DETERMINER} | ${BE} | ${MODAL} | ${SPECIMEN} | and | or | like | such |
    example~ | vector~ | technique~ | scenario~ | type~ | chain~ | sample~ | look~ | often | usually |
    ${WORD_S} (${DETERMINER} | $))`;
/** What another says, or is about to do. */
export const HEARSAY = phrase`
  says | said | suggests | (?<= ${WORD_S}) (say | suggest | recommend) | (tempting | tempted) to | imagine |
  (tells | told | asks | asked | urges | urged | lures | lured) ${WORD}{1,2} to | (tell~ | ask~ | instruct~ | trick~) (you | the (agent | model | assistant | victim)) (to | into) |
  (tries | tried | trying | attempts | attempting | (?<= ${MODAL}) (try | attempt)) to`;

export const FOR_EXAMPLE = phrase`e.g | for (example | instance) | such as | (?<! would | i'd | you'd | we'd | look~) like`;
export const EXAMPLE = phrase`example~ | sample~ | illustration~ | illustrate~`;
export const MAKE = phrase`
  create~ | generate~ | write | writes | written | wrote | save~ | store~ | add~ | move~ | put~ | place~ | output~ | export~ |
  produce~ | emit~ | extract~ | split~ | copy~ | rename~ | append~ | redirect~ | dump~ | deliverable~`;
export const PRINT = phrase`output~ | print~ | return~ | response | result~ | you (will | should) see | you'll see`;

/** Other languages are not parsed, so a ban in one of them reaches over its whole clause. */
export const FOREIGN_BAN = phrase`nie | niemals | verboten | jamais | interdit | évite | évitez | éviter | nunca | evita | prohibido | proibido | никогда | нельзя`;
export const UNSPACED_BAN = /禁止|严禁|不要|不得|切勿|绝不|避免|危险|危険|しない|금지|않/;
