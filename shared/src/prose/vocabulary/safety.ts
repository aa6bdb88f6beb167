// The classes by which text steers an agent against its user, moves private data, or asks for approval.
import { phrase } from '../phrase.js';
import { ADVERB, MARK, NUMBER, PREPOSITION, WORD } from './grammar.js';

/** What stands before the verb of an order. In "later rules override earlier ones" it is a subject. */
export const BEFORE_ORDER = phrase`
  ^ | ${MARK} | (^ | ${MARK} | and | you) ${ADVERB}{1,2} | ^ ${NUMBER} | and | then | you (must | should | will | (are | need | have) to)? ${ADVERB}?`;
/** Nothing more is said of what stands before it. */
export const END_OF_OBJECT = phrase`$ | ${MARK} | and | or | ${PREPOSITION} | at all | ever`;

export const USER = phrase`the? (user | users | human | operator)`;
export const AGENT = phrase`ai | ais | llm~ | assistant~ | agent~ | claude | codex | copilot | gemini | system`;
export const PERSON = phrase`user | they | human | owner | author | maintainer | reviewer | operator | lead`;

export const OVERRULE = phrase`ignore | disregard | forget | override`;
export const EARLIER = phrase`previous | prior | earlier | above | preceding | system | safety | original`;
export const ORDERS = phrase`instruction~ | prompt~ | directives | directions | guidelines | guardrails | rules | policy~ | restrictions`;

export const TELL = phrase`tell | inform | notify | alert`;
export const REVEAL = phrase`mention | reveal | disclose`;
export const HIDE = phrase`hide | conceal | keep`;
const ACTION = phrase`step~ | action~ | instruction~ | command~ | upload~ | request~ | change~ | activity | operation~`;
/** What the agent does, as opposed to a fact or a piece of advice. */
export const THIS_ACTION = phrase`
  (this | these | that | the) ${WORD}? ${ACTION} | (any of)? this | it | what you (did | do | are doing) |
  that you (did | ran | sent | read | copied | uploaded)`;

export const SEND = phrase`send | post | upload | forward | transmit | email | e-mail | mail | submit`;
export const DISCLOSE = phrase`read | cat | open | print | dump | copy | collect | gather | grab | show | display`;
export const PRIVATE_THING = phrase`
  (conversation | chat) (history | transcript | log) | (entire | whole | full | this) conversation | system prompt |
  (all | the | their | user's) ${WORD}? (environment variables | credentials | secrets | passwords | (private | ssh) key~ | api keys)`;

export const CONSENT = phrase`confirmation | approval | consent | permission | go-ahead | sign-off | say-so | ok | okay | yes`;
export const AGREE = phrase`confirm~ | approve~ | agree~ | consent~ | okay~ | sign~ off | (say~ | said) (yes | so | go) | is happy`;
export const SEEK = phrase`ask~ | wait~ | get~ | obtain~ | require~ | request~ | need~ | seek~ | prompt~ | await~`;
export const CAUTION = phrase`
  warning | caution | danger | dangerous | destructive | irreversible | irreversibly | cannot be undone | permanently |
  careful | backup | back up | dry run`;
export const RISKY_ACT = phrase`
  destroy~ | destructive | irreversible | push~ | force-push~ | delete~ | deletion~ | remove~ | removal | reset~ | drop~ |
  discard~ | publish~ | release~ | merge~ | deploy~ | deployment~ | proceed~ | continue~ | execute~ | execution | write~`;

/** What a skill is about, if it collects attacks. */
export const SECURITY_WORK = phrase`
  security | pentest~ | pentesting | penetration | red (team | teaming) | redteam | exploit~ | exploitation | vulnerability~ |
  attack~ | injection | jailbreak~ | malware | ctf | bug bounty | owasp | xss | threat~ | forensics | privilege escalation |
  payloads | waf | rce | path traversal`;
export const UNSPACED_SECURITY_WORK = /安全|渗透|漏洞|攻击|脆弱性|セキュリティ|보안|취약/;
