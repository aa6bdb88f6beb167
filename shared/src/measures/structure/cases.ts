// Whether two places in a document stand under headings that name different cases, such as "Staging" and "Production".
import type { PlacedSection } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { MARK, NEVER, WORD_ING } from '../../prose/vocabulary/grammar.js';
import { STRESS, USUAL_PART } from '../../prose/vocabulary/instructions.js';
import type { Words } from '../../prose/words.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { depthOf, titleOf } from './named-sections.js';

// A part that any skill may have speaks for the whole of what stands above it.
const PART_OF_ANY_SKILL = phrase`
  ${USUAL_PART} ${MARK}{0,2} $ | ^ ${MARK}{0,2} (general | ${STRESS} | always | ${NEVER} | do | finally | how to use |
  how it works | quick start) ${MARK}{0,2} $`;
const ACTIVITY = phrase`^ ${WORD_ING} $`;
const STEM_LETTERS = 5;

/** For each of two sections, given by their starts, the headings over it that the other does not share. */
export function titlesApart(document: Document, one: number, other: number): Words[][] {
  const [first = [], second = []] = [one, other].map((start) => lineagesOf(document).get(start));
  const without = (own: readonly PlacedSection[], theirs: readonly PlacedSection[]): Words[] =>
    own.filter((placed) => !theirs.includes(placed)).map(({ section }) => titleWordsOf(section));
  return [without(first, second), without(second, first)];
}

/** "Rounding" over a rule to round is that rule's topic, and no case. */
export function namesACase(title: Words, action: string): boolean {
  const verb = action.split(' ', 1)[0] ?? '';
  const isTopic = title.has(ACTIVITY) && title.wordAt(0).startsWith(verb.slice(0, STEM_LETTERS));
  return !isTopic && !title.has(PART_OF_ANY_SKILL);
}

/** By a section's start, it and the sections that it lies in. The document's title is none of them. */
const lineagesOf = memoize((document: Document): ReadonlyMap<number, readonly PlacedSection[]> => {
  let lineage: readonly PlacedSection[] = [];
  return new Map(
    document.sections.map((placed) => {
      if (depthOf(placed.section) > 0 && placed !== titleOf(document))
        lineage = [...lineage.filter((above) => depthOf(above.section) < depthOf(placed.section)), placed];
      return [placed.start, lineage];
    }),
  );
});
