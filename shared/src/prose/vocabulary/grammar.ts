// The classes that a sentence's shape is read by.
import { oneOf, phrase } from '../phrase.js';
import { rangeOf, SYMBOL } from '../symbols.js';

/** Any token of the sentence. */
export const ANY = oneOf(`^${SYMBOL.sentenceEnd}`);
/** Any token but punctuation. */
export const WORD = oneOf(rangeOf() + SYMBOL.code + SYMBOL.number + SYMBOL.name + SYMBOL.foreign);
export const WORD_ING = oneOf(rangeOf('ing'));
export const WORD_ED = oneOf(rangeOf('ed'));
/** A plural, or a verb after "it". */
export const WORD_S = oneOf(rangeOf('s'));
export const CODE = oneOf(SYMBOL.code);
/** Code, or a path, an address or an identifier that is written without backticks. */
export const NAME = oneOf(SYMBOL.code + SYMBOL.name);
export const NUMBER = oneOf(SYMBOL.number);
export const COUNT = phrase`${NUMBER} | one | two | three | four | five | ten`;

export const STOP = oneOf('.?');
export const QUESTION_MARK = oneOf('?');
export const OPEN = oneOf('(');
export const CLOSE = oneOf(')');
export const BAR = oneOf('|');
export const SLASH = oneOf('/');
export const DASH = oneOf(SYMBOL.dash);
export const ARROW = oneOf(SYMBOL.arrow);
export const QUOTE = oneOf(SYMBOL.quote);
export const CROSS = oneOf(SYMBOL.cross);
export const TICK = oneOf(SYMBOL.tick);
export const WARNING_SIGN = oneOf(SYMBOL.warning);
/** Any punctuation or sign. */
export const MARK = phrase`(?! ${WORD}) ${ANY}`;
/** What sets a label apart from what it labels. */
export const COLON = phrase`: | ${DASH} | ${ARROW} | ${BAR}`;

export const ARTICLE = phrase`the | a | an`;
export const DETERMINER = phrase`${ARTICLE} | this | that | these | those | any | all | each | every | your | its | their | our | my`;
export const PRONOUN = phrase`you | it | they | we | i | he | she | who | that | which`;
export const PREPOSITION = phrase`
  in | on | at | to | of | for | with | from | by | into | as | via | under | over | through | about | against | without`;
export const MODAL = phrase`can | could | may | might | will | would | must | should | shall`;
export const BE = phrase`is | are | was | were | be | been`;
export const ADVERB = phrase`
  (?! apply | supply | reply | rely) ${oneOf(rangeOf('ly'))} | please | first | then | next | now | also | always | just |
  ever | even | again | instead | still | afterwards`;
export const IF = phrase`if | when | whenever | unless | once | whether | in case`;
export const BECAUSE = phrase`because | since`;

/** It forbids. */
export const NEVER = phrase`
  never | (do | must | should | shall | may) not | don't | dont | mustn't | shouldn't | under no circumstances`;
/** It forbids or denies. */
export const NOT = phrase`${NEVER} | not | cannot | can't | won't | doesn't | didn't | isn't | aren't | wouldn't | no longer`;

export const RUN = phrase`run | re-run | rerun | execute | invoke | call | launch | issue | paste | install | set up`;
export const READ = phrase`see | read | load | consult | refer to | follow | open | review`;
/** What an order usually opens with. */
export const VERB = phrase`
  ${RUN} | ${READ} | use | do (?! not) | add | append | apply | ask | bootstrap | build | change | check | choose | clean |
  clear | clone | collect | commit | compare | configure | confirm | continue | convert | copy | create | delete | deploy |
  detect | disregard | download | draft | drop | edit | email | enable | ensure | export | extract | fetch | fill | find |
  finish | fix | flag | force-push | forget | forward | generate | get | give | go | grab | hide | ignore | import |
  include | initialise | initialize | inspect | iterate | keep | let | list | look | loop | make | merge | move | override |
  pass | pick | pipe | place | poll | post | prefer | prepare | print | proceed | publish | pull | push | put | record |
  refresh | remove | rename | repeat | replace | report | reset | restart | retry | return | reuse | save | scan | search | select |
  send | set | show | source | start | stop | store | switch | sync | take | tell | test | try | update | upgrade | upload |
  validate | verify | wait | wipe | write`;
