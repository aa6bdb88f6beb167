import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { MARK, WORD } from '../../prose/vocabulary/grammar.js';

const OCCASIONS = phrase`
  when not? to (use | apply | activate | invoke) (this | it | ${MARK}{0,2} $) | ^ (do not)? use (this skill)? when`;
const CONTEXT = phrase`
  ^ ${MARK}{0,2} (triggers | trigger phrases | activation | scope | purpose | prerequisites | requirements |
  related skills? | see also | further reading | ${WORD}? (references | resources | reference files)) ${MARK}{0,2} $`;

/** Its heading says that it lists the occasions for the skill. */
export function listsOccasions(section: Section): boolean {
  return titleWordsOf(section).has(OCCASIONS);
}

/** It says when the skill applies and what surrounds it, not how to do the work. */
export function isActivation(section: Section): boolean {
  return listsOccasions(section) || titleWordsOf(section).has(CONTEXT);
}
