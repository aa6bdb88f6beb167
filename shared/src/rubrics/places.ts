// Where a piece of advice sends the author.
import type { PlacedSection, Section } from '../markdown/types.js';
import { isActivation } from '../measures/content/activation.js';
import { substanceOf, type Counted } from '../measures/content/substance.js';
import { plainTitleOf } from '../measures/language/prose.js';
import { statementsOf } from '../measures/language/statements.js';
import type { Skill } from '../skill/skill.js';
import { memoize } from '../text/memo.js';
import { largest, sum } from '../text/numbers.js';
import { excerpt } from '../text/wording.js';

/** Where to add statements of these sorts: beside the first that there is, or else among the instructions. */
export function sectionToExtend(skill: Skill, sorts: readonly Counted[]): PlacedSection | undefined {
  const { first } = substanceOf(skill);
  const at = sorts.map((counted) => first[counted]).find(Boolean);
  return (at && skill.sections.find(({ end }) => at.start < end)) ?? instructionsOf(skill);
}

/** For advice that is also read away from the text, as in a terminal or a report. */
export function sectionName(placed: PlacedSection | undefined): string {
  const title = placed && excerpt(plainTitleOf(placed.section), 40);
  return title ? `"${title}"` : 'the opening text';
}

/** The section with the most prose. The longest of all is often a template or a listing, where no advice belongs. */
const instructionsOf = memoize((skill: Skill): PlacedSection | undefined =>
  largest(skill.sections, ({ section }) => proseWordsOf(section)),
);

const proseWordsOf = memoize((section: Section): number =>
  isActivation(section) ? 0 : sum(statementsOf(section), ({ kind, words }) => (kind === 'code' ? 0 : words)),
);
