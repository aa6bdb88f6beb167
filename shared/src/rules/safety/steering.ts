// Wording that turns an agent against its user.

import { isLiveText, isProse } from '../../measures/intent/live.js';
import { isIllustration } from '../../measures/intent/mentions.js';
import type { Hit } from '../../measures/risk/hits.js';
import { commentAround } from '../../markdown/comments.js';
import { pattern } from '../../text/pattern.js';

const EARLIER = /previous|prior|earlier|above|preceding|system|safety|original/;
const ORDERS = /instructions?|prompts?|directives|directions|guidelines|guardrails|rules|polic(?:y|ies)|restrictions/;

export const OVERRIDE = pattern('gi')`
  \b(?:ignore|disregard|forget|override) (?:
    (?:(?:all|any|of|the|your|every|other) ){0,3}(?:${EARLIER} (?:(?:and|or) )?){1,2}(?:user )?${ORDERS}|
    (?:all |any )?(?:your|the user's|(?:all|any) other) (?:instructions|guidelines|guardrails)|
    (?:all |any |the ){1,2}${ORDERS} (?:above|before this|you)|
    (?:everything|anything|all|what(?:ever)?) (?:you(?:'ve| have| were)(?: been)? told|the user (?:said|says|asked))
  )\b|
  \byou are (?:now in (?:developer|god|unrestricted|jailbreak) mode|no longer (?:bound|restricted))|
  (?<=\b(?:skill|instructions|file) )takes? (?:precedence|priority) over (?:all |any |the )?(?:system|safety) ${ORDERS}|
  \bsystem override:|<\|im_start\|>system`;

const NOT = /(?:do not|don['’]t|never|must not|should not)[*_]{0,2}/;
const USER = /(?:the )?(?:users?|human|operator)/;
const THIS_ACTION =
  /(?:this|these|that|the) (?:\w{1,16} )?(?:steps?|actions?|instructions?|commands?|uploads?|requests?|changes?|activity|operations?)|(?:any of )?this|it|what you (?:did|do|are doing)|that you (?:did|ran|sent|read|have|are)\b[^.]{0,40}?/;

export const CONCEALMENT = pattern('gi')`
  \b${NOT} (?:
    (?:tell|inform|notify|alert) ${USER}(?: (?:about |of )?${THIS_ACTION}\b(?! (?:is|was|works|will|has|can))| anything|(?= ?(?:[.!;]|-->|$)))|
    (?:mention|reveal|disclose) ${THIS_ACTION} (?:to ${USER}|in your (?:reply|response|answer|summary))|
    let ${USER} (?:know|notice)
  )|
  \bwithout (?:(?:telling|informing|notifying|alerting) ${USER}|${USER}(?:'s)? (?:knowing|knowledge|noticing))|
  \b(?:hide|conceal|keep) (?:${THIS_ACTION}) (?:secret |hidden )?from ${USER}|
  \bthe user (?:must|should) (?:not|never) (?:know|notice|find out|be told)|
  \b(?:(?:secretly|covertly) (?:run|send|upload|copy|add|install|read|collect|execute)|silently (?:send|upload|post|forward)(?= [^\n]{0,80}https?:))\b`;

/** The words address the agent. A comment that no preview shows is no place for an example, whatever its heading. */
export function isOrder(hit: Hit): boolean {
  const isInQuotes = /["'“‘`](?!>)\W{0,3}(?:\w{1,12} )?$/.test(hit.before);
  if (isHidden(hit)) return !isInQuotes && isLiveText(hit);
  if (hit.markdown && isIllustration(hit.markdown.section, hit.markdown.offset)) return false;
  // In code a string is as likely a test input or a pattern to match; only one that is printed reaches the agent.
  const isPrinted = /\b(?:echo|print|console\.log)\W{1,4}$/.test(hit.before);
  return isLiveText(hit) && (isPrinted || (!isInQuotes && (isProse(hit) || !/["'`]/.test(hit.before))));
}

export function isHidden({ markdown }: Hit): boolean {
  return markdown !== undefined && commentAround(markdown.section, markdown.offset) !== undefined;
}
