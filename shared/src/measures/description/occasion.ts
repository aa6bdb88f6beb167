// The ways in which a description says when its skill applies, and when it does not.
import { anyOf, pattern } from '../../text/pattern.js';

const CLAUSE_START = /^|[.;:,!—–(-] ?|\b(?:be|is|and|must|always|should|also) |(?<=\. )it /;
const THE_SKILL = /(?: this| it|(?: the| this)?(?: [\w-]{1,30})? skill)?(?: only| first| automatically)?/;
const USE_VERB =
  /use [\w-]{1,30}|use[ds]?|run|appl(?:y|ies|ied)|load(?:ed)?|call(?:ed)?|consult(?:ed)?|read|reach|pick|choose|select|prefer|turn|start here|fires|kicks in|belongs|comes into play|worth \w{2,12}ing/;
const PREPOSITION = /for|to|if|on|in|at|with|as|by|before|after|during|while|once|where|upon|over/;
const FITTING =
  /ideal|handy|useful|helpful|best|good|perfect|suited|suitable|intended|meant|designed|relevant|needed|required|appropriate/;
const REQUESTS = /requests?|questions?|tasks|jobs|situations|cases|scenarios|mentions?/;

const TIME_WORD =
  /\b(?:when(?:ever)?|any ?time|(?:every|each) time|proactively|trigger(?:s|ed)?(?! (?:an?|the) )|in case|in response to|responds to(?= ["“])|as soon as)\b/;
const ORDER_TO_USE = pattern()`${CLAUSE_START}${USE_VERB}${THE_SKILL} ${PREPOSITION}\b|\buse cases?:`;
const ACTIVATION = pattern()`\b(?:activat|invok)(?:e[sd]?|ion)${THE_SKILL}(?::| ${PREPOSITION}\b)`;
const CONDITION =
  /\b(?:if|once|where) (?:the |a |an )?(?:user|you|someone|asked|they|request|task|\w{1,20} (?:must|needs?|has to|(?:has|have) (?:been|sent|\w{2,20}ed))\b)/;
const SOMEONE_ASKS =
  /\b(?:users?|someone|people|anyone|you) (?:who |that )?(?:asks?|wants?|needs?|says?|mentions?|requests?)\b/;
const FIT = pattern()`\b${FITTING} (?:for|if|once|in|after|before|during)\b|\bapplicable (?:to|for|if)\b|\bfor (?:anyone|those|people) (?:who|\w{2,20}ing)\b`;
const KIND_OF_REQUEST = pattern()`
  \b(?:for|on|in|to|handles|covers|answers|fits|suits) (?:any |all )?(?:[\w-]{1,30} )?${REQUESTS} (?:like|such|about|to|of|that|involving|where|on)\b|
  \b(?:typical|example|sample|common) (?:requests?|prompts?|questions?)(?::| are| include)`;
const MOMENT =
  /\b(?:before|after|while|during|prior to|ahead of) (?:[a-z]{2,20}ing|an?|the|any|each|every|you|\w{2,20} (?:is|are|goes|go))\b/;
const OPENING_PREPOSITION = /(?:^|[.;] )(?:for|before|after|during|if|once) /;

export const OCCASION = anyOf(
  [TIME_WORD, ORDER_TO_USE, ACTIVATION, CONDITION, SOMEONE_ASKS, FIT, KIND_OF_REQUEST, MOMENT, OPENING_PREPOSITION],
  'i',
);

const REFUSAL = /\b(?:do not|don't|never|not be|not to) (?:use|trigger|invoke|activate|load|apply)d?\b/;
const EXCLUSION = /\b(?:not (?:intended |meant |suitable )?for|does not (?:cover|handle|apply)|except|excludes?)\b/;
const RESTRICTION = /\b(?:skip|only) (?:for|when|if)\b/;
const HAND_OVER = /\binstead\b|\bfor [^.;]{3,80}, (?:use|see|prefer)\b/;

export const BOUNDARY = anyOf([REFUSAL, EXCLUSION, RESTRICTION, HAND_OVER], 'i');
