import { LISTING_LIMIT, listingOf } from '../../hosts/models/claude-code.js';
import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { collectionAround, rootOf, type Collection } from './collections.js';
import { listedName, type Library, type SkillSummary } from './library.js';

/** What one skill adds to a listing. Sizes are characters. */
export interface Share {
  readonly name: string;
  readonly length: number;
}

interface Member extends Share {
  readonly path: string;
}

/**
 * The skills of one skills folder that a model is shown, the longest description first. Only the skill with that
 * description gets them, so that the folder is spoken of once.
 */
export function listingLedBy(summary: SkillSummary, library: Library): Share[] {
  const own = memberOf(summary);
  const members = membersByRoot(collectionAround(summary, library)).get(rootOf(summary)) ?? [];
  const rival = members.find(({ path }) => path !== own.path);
  if (!rival || longestFirst(own, rival) > 0) return [];
  return [own, ...members.filter(({ path }) => path !== own.path)].map(({ name, length }) => ({ name, length }));
}

const membersByRoot = memoize(({ skills }: Collection): ReadonlyMap<string, readonly Member[]> => {
  const listed = (members: readonly SkillSummary[]): Member[] =>
    members
      .map(memberOf)
      .filter(({ length }) => length > 0)
      .sort(longestFirst);
  return new Map(Array.from(groupBy(skills, rootOf), ([root, members]) => [root, listed(members)]));
});

function memberOf(summary: SkillSummary): Member {
  const { path, description = '', whenToUse, manual } = summary;
  const length = manual ? 0 : Math.min(listingOf(description.trim(), whenToUse).length, LISTING_LIMIT);
  return { path, name: listedName(summary), length };
}

function longestFirst(a: Member, b: Member): number {
  return b.length - a.length || (a.path < b.path ? -1 : 1);
}
