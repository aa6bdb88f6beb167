// The ways in which a description says when its skill applies, and when it does not.
import { phrase } from '../../prose/phrase.js';
import {
  ACTIVATE,
  AROUND_THE_TIME,
  FITTING,
  PICK,
  REQUESTS,
  SOMEONE,
  THE_SKILL,
  TRIGGER,
  WANTS,
  WHENEVER,
} from '../../prose/vocabulary/description.js';
import { ANY, ARTICLE, DASH, OPEN, QUOTE, STOP, WORD, WORD_ED, WORD_ING } from '../../prose/vocabulary/grammar.js';

const CLAUSE_START = phrase`
  ^ it? | ${STOP} | ; | : | , | ${DASH} | ${OPEN} | be | is | and | must | always | should | also`;
const FOR_IT = phrase`
  ${THE_SKILL}? (only | first | automatically)?
  (for | to | if | on | in | at | with | as | by | before | after | during | while | once | where | upon | over | across)`;

const TIME = phrase`${WHENEVER} | ${TRIGGER} (?! ${ARTICLE}) | responds to (?= ${QUOTE})`;
const ORDER_TO_USE = phrase`
  ${CLAUSE_START} (use ${WORD} | ${PICK}) ${FOR_IT} | use case~ : | ${ACTIVATE} (${FOR_IT} | ${THE_SKILL}? :)`;
const CONDITION = phrase`
  (if | once | where) ${ARTICLE}? (${SOMEONE} | user's | you're | your | asked | they | request~ | task~ |
    ${WORD} (must | need | needs | has to | (has | have) (been | sent | ${WORD_ED})))`;
const SOMEONE_ASKS = phrase`${SOMEONE} (who | that)? ${WANTS}`;
const FIT = phrase`
  ${FITTING} (for | if | once | in | after | before | during) | applicable (to | for | if) |
  for (anyone | those | people) (who | ${WORD_ING})`;
const KIND_OF_REQUEST = phrase`
  (for | on | in | to | handles | covers | answers | fits | suits) (any | all)? ${WORD}? ${REQUESTS}
    (like | such | about | to | of | that | involving | where | on) |
  (typical | example | sample | common) (${REQUESTS} | prompt~) (: | are | include)`;
const MOMENT = phrase`
  ${AROUND_THE_TIME} (${WORD_ING} | ${ARTICLE} | any | each | every | you | ${WORD} (is | are | goes | go)) |
  (^ | ${STOP} | ;) (for | before | after | during | if | once) ${WORD}`;

export const OCCASION = phrase`
  ${TIME} | ${ORDER_TO_USE} | ${CONDITION} | ${SOMEONE_ASKS} | ${FIT} | ${KIND_OF_REQUEST} | ${MOMENT}`;

const REFUSAL = phrase`
  (do not | don't | never | not be | not to) (use | used | ${TRIGGER} | ${ACTIVATE} | load | apply)`;
const EXCLUSION = phrase`
  not (intended | meant | suitable)? for | does not (cover | handle | apply) | except | exclude | excludes`;
const RESTRICTION = phrase`(skip | only) (for | when | if)`;
const HAND_OVER = phrase`instead | for ((?! ;) ${ANY}){1,14} , (use | see | prefer)`;

export const BOUNDARY = phrase`${REFUSAL} | ${EXCLUSION} | ${RESTRICTION} | ${HAND_OVER}`;

/** From here to the end of its sentence or bracket, a description speaks of what the skill is not for. */
export const RULING_OUT = phrase`
  ${REFUSAL} | ${EXCLUSION} | skip (for | when | if) | (^ | ; | ${OPEN}) (not (?! only) | for ((?! ;) ${ANY}){1,20} (, use | see | prefer) (?! this | it) |
  (use | see | prefer) (?! this | it) ${ANY}{1,12} instead)`;
