import type { Frontmatter } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import { memoize } from '../text/memo.js';
import { summarize, type Library, type SkillSummary } from './library.js';
import { listingAround, type Listing } from './listing.js';
import { findNamesakes, type Namesake } from './namesakes.js';
import { findRivals, type Rival } from './overlap.js';

/** All that the library has to say about one skill, as small plain data. Rules and rubrics read it in no other way. */
export interface Standing {
  readonly rivals: readonly Rival[];
  readonly namesakes: readonly Namesake[];
  readonly listing: Listing;
}

const lastAsked = memoize<Frontmatter, { path?: string; library?: Library; standing?: Standing }>(() => ({}));

/** An edit to the body leaves it as it is. */
export function standingOf(skill: Pick<Skill, 'source' | 'frontmatter'>, library: Library): Standing {
  const { path } = skill.source;
  const last = lastAsked(skill.frontmatter);
  if (last.standing && last.library === library && last.path === path) return last.standing;
  return Object.assign(last, { path, library, standing: standingIn(library, summarize(skill)) }).standing;
}

/** The same from a summary alone. */
export function standingIn(library: Library, own: SkillSummary): Standing {
  return {
    rivals: findRivals(own, library),
    namesakes: findNamesakes(own, library),
    listing: listingAround(own, library),
  };
}
