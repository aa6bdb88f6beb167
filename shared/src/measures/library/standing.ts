import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoizeWith } from '../../text/memo.js';
import { currentSummaryOf, type Library, type SkillSummary } from './library.js';
import { listingLedBy, type Share } from './listing.js';
import { findNamesakes, findTakenNames, type Namesake, type TakenName } from './namesakes.js';
import { findRivals, type Rival } from './overlap.js';
import { findManualSiblings } from './manual.js';

/** All that the library has to say about one skill, as small plain data. Rules and rubrics read it in no other way. */
export interface Standing {
  readonly rivals: readonly Rival[];
  readonly namesakes: readonly Namesake[];
  readonly takenNames: readonly TakenName[];
  readonly listing: readonly Share[];
  readonly manualSiblings: readonly string[];
}

/** An edit to the body leaves it as it is. */
export function standingOf(skill: Pick<Skill, 'source' | 'frontmatter'>, library: Library): Standing {
  return standingFor(skill.frontmatter, library, currentSummaryOf(skill));
}

const standingFor = memoizeWith((_: Frontmatter, library: Library, own: SkillSummary) => standingIn(library, own));

/** The same from a summary alone. */
export function standingIn(library: Library, own: SkillSummary): Standing {
  return {
    rivals: findRivals(own, library),
    namesakes: findNamesakes(own, library),
    takenNames: findTakenNames(own, library),
    listing: listingLedBy(own, library),
    manualSiblings: findManualSiblings(own, library),
  };
}
