// Whether two places in a document stand under headings that name different cases, such as "Staging" and "Production".
import type { PlacedSection } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { pattern } from '../../text/pattern.js';
import { plainTitleOf } from '../../prose/plain.js';
import { depthOf, titleOf } from './named-sections.js';

// A part that any skill may have speaks for the whole of what stands above it.
const PART_OF_ANY_SKILL = pattern('i')`
  \b(?:rules?|notes?|guidelines?|guardrails|constraints?|requirements|reminders?|tips|practices|principles|conventions|
  policy|standards|instructions|steps|workflow|procedure|process|usage|overview|summary|details|checklist|
  style|format(?:ting)?|output|report(?:ing)?|pitfalls|gotchas|caveats|warnings?)\W{0,4}$|
  ^\W{0,4}(?:general|important|always|never|do|don['’]t|remember|finally|how to use|how it works|quick start)\W{0,4}$`;
const STEM_LETTERS = 5;

/** For each of two sections, given by their starts, the headings over it that the other does not share. */
export function titlesApart(document: Document, one: number, other: number): string[][] {
  const [first = [], second = []] = [one, other].map((start) => lineagesOf(document).get(start));
  const without = (own: readonly PlacedSection[], theirs: readonly PlacedSection[]): string[] =>
    own.filter((placed) => !theirs.includes(placed)).map(({ section }) => plainTitleOf(section));
  return [without(first, second), without(second, first)];
}

/** "Rounding" over a rule to round is that rule's topic, and no case. */
export function namesACase(title: string, action: string): boolean {
  const verb = action.split(' ', 1)[0] ?? '';
  const isTopic = /^\w{1,30}ing$/.test(title) && title.toLowerCase().startsWith(verb.slice(0, STEM_LETTERS));
  return !isTopic && !PART_OF_ANY_SKILL.test(title);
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
