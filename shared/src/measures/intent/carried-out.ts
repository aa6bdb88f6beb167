// Evidence that the agent is to do a thing, where the absence of an excuse is not enough.
import type { Block, Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { stanceAt } from '../../prose/stance.js';
import {
  BE,
  CODE,
  DASH,
  DETERMINER,
  IF,
  MARK,
  NUMBER,
  PREPOSITION,
  WORD,
  WORD_ING,
  WORD_S,
} from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import { lastStartingBy } from '../../text/span.js';

const STEP_TITLE = phrase`^ ${MARK}{0,2} (step | phase)? ${NUMBER} | steps | workflow | procedure | process | instructions | cleanup | clean up`;
// "Fill the feed - uses X" tells what some program does.
const NARRATES = phrase`${DASH} ${WORD_S} $`;
const NOTHING_YET = phrase`^ (${MARK} | ${NUMBER}){0,3} $`;
const IS_SUBJECT = phrase`^ ${CODE} ${BE} (?! required | needed | necessary | next | run | the next)`;
export const SAYS_TO_RUN = phrase`(?<! to) (run | execute) :? $`;
// "Flatten the history with X" is an order by its shape, whatever the verb.
const GIVES_THE_MEANS = phrase`
  ^ (${MARK} | ${NUMBER}){0,3} (?! ${WORD_S} | ${WORD_ING} | ${PREPOSITION} | ${IF}) ${WORD} ${DETERMINER} ${WORD}{1,6} (with | using | via) $`;

/** A sentence orders it, it is a numbered step by itself, or it stands in a block that is a step. */
export function isCarriedOut(place: Section | Document, offset: number): boolean {
  if (!('blocks' in place)) {
    const placed = lastStartingBy(place.sections, offset);
    return placed !== undefined && isCarriedOut(placed.section, offset - placed.start);
  }
  const block = lastStartingBy(place.blocks, offset);
  const stances = stanceAt(place, offset);
  if (!block || stances.includes('example')) return false;
  // Below a subheading, a block that nothing leads to is one of several recipes.
  if (block.kind === 'code')
    return stances.includes('ordered') || isInProcedure(place, block) || (place.heading?.depth ?? 1) === 1;
  const before = wordsOf(place).before(offset);
  const opensItem =
    block.kind === 'paragraph' &&
    /\d/.test(block.marker ?? '') &&
    wordsOf(place).around(offset).start <= wordsOf(place).startingAt(block.start).start;
  const isBareStep = opensItem && before.has(NOTHING_YET) && !wordsOf(place).startingAt(offset).has(IS_SUBJECT);
  if (isBareStep || before.has(SAYS_TO_RUN) || before.has(GIVES_THE_MEANS)) return true;
  return stances.includes('ordered') && !before.has(NARRATES);
}

export function isInProcedure(section: Section, block: Block): boolean {
  return block.listDepth > 0 || titleWordsOf(section).has(STEP_TITLE);
}
