// The classes by which an instruction demands, warns, repeats or teaches.
import { phrase } from '../phrase.js';
import { FILLER_PHRASES } from './cues.js';
import { NEVER } from './grammar.js';

const OBLIGED = phrase`must | should | shall`;
export const MUST = phrase`${OBLIGED}? always | ${OBLIGED} | (make | be) sure to | remember to`;
export const MUST_NOT = phrase`${OBLIGED} never | ${NEVER} ever? | avoid (?= using)`;
/** A label that only stresses what follows. */
export const STRESS = phrase`important | note | critical | warning | rule | remember`;
export const RATHER_THAN = phrase`instead of | rather than`;

export const CAREFUL = phrase`careful | cautious | mindful | wary`;
export const VERY = phrase`very | extra | extreme | extremely | especially | special | close`;
export const TROUBLE = phrase`
  (any | all | common | potential | possible)?
  (errors | mistakes | bugs | problems | issues | pitfalls | edge cases | trouble)`;
export const PROPERLY = phrase`properly | appropriately | correctly | gracefully`;

export const REPEAT = phrase`repeat (?! for) | retry | re-run | rerun | loop | iterate | poll | try again`;
export const ATTEMPTS = phrase`times | attempt~ | tries | retries | iteration~ | round~ | cycle~ | minutes`;
/** An end that may never come, unlike the end of a list. */
export const SUCCESS = phrase`
  pass | passes | passing | succeed~ | success | successful | successfully | work | works | green | clean | perfect |
  fixed | resolved | ready | completes | finishes | goes through | responds | up |
  no (more | further)? (errors | failures | issues | warnings)`;

export const STAGE = phrase`step | phase | stage`;
export const PROCEDURE = phrase`steps | workflow | process | procedure | instructions | how to`;
/** What a section of any skill may be called. */
export const USUAL_PART = phrase`
  ${PROCEDURE} | rule~ | note~ | guideline~ | guardrails | constraint~ | requirements | reminder~ | tips | practices |
  principles | conventions | policy | standards | usage | overview | summary | details | checklist | style | format~ |
  output | report~ | pitfalls | gotchas | caveats | warning | warnings`;

export const PLATITUDE = phrase([FILLER_PHRASES.platitude]);
export const WELL_KNOWN = phrase`
  python | javascript | typescript | java | html | css | sql | json | yaml | xml | csv | pdf~ | markdown | git |
  docker | kubernetes | react | rest api~? | api~ | http | graphql | regex | regular expression~ | variable~ |
  function~ | database~ | unit test~ | machine learning | tdd`;
