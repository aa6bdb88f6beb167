import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { sum } from '../../text/numbers.js';
import { collectionAround, rootOf, type Collection } from './collections.js';
import { listedName, listedText, type Library, type SkillSummary } from './library.js';

/** The names and descriptions that a host shows the model for all skills of one skills folder. Sizes are characters. */
export interface Listing {
  readonly skills: number;
  readonly size: number;
  readonly ownSize: number;
  /** The longest entries, longest first. */
  readonly longest: readonly { readonly name: string; readonly size: number; readonly isOwn: boolean }[];
}

interface Totals {
  readonly sizes: ReadonlyMap<string, number>;
  readonly size: number;
  readonly longest: readonly SkillSummary[];
}

const MOST_NAMED = 5;
const LONGEST_ENTRY = 1_536;
const ENTRY_MARKS = '- : \n'.length;

/** With the skill as it now reads in place of the library's summary of it. */
export function listingAround(own: SkillSummary, library: Library): Listing {
  const totals = totalsByRoot(collectionAround(own, library)).get(rootOf(own));
  const staleSize = totals?.sizes.get(own.path);
  const ownSize = sizeOf(own);
  const others = totals?.longest.filter(({ path }) => path !== own.path) ?? [];
  return {
    skills: (totals?.sizes.size ?? 0) + (staleSize === undefined ? 1 : 0),
    size: (totals?.size ?? 0) - (staleSize ?? 0) + ownSize,
    ownSize,
    longest: [own, ...others]
      .sort(longestFirst)
      .slice(0, MOST_NAMED)
      .map((summary) => ({ name: listedName(summary), size: sizeOf(summary), isOwn: summary === own })),
  };
}

const totalsByRoot = memoize(({ skills }: Collection): ReadonlyMap<string, Totals> => {
  const roots = Array.from(groupBy(skills, rootOf), ([root, members]): [string, Totals] => {
    const sizes = new Map(members.map((member) => [member.path, sizeOf(member)]));
    const longest = members.sort((a, b) => (sizes.get(b.path) ?? 0) - (sizes.get(a.path) ?? 0));
    return [root, { sizes, size: sum(sizes.values(), (size) => size), longest: longest.slice(0, MOST_NAMED + 1) }];
  });
  return new Map(roots);
});

function sizeOf(summary: SkillSummary): number {
  const text = listedText(summary);
  return text ? listedName(summary).length + Math.min(text.length, LONGEST_ENTRY) + ENTRY_MARKS : 0;
}

function longestFirst(a: SkillSummary, b: SkillSummary): number {
  return sizeOf(b) - sizeOf(a) || (a.path < b.path ? -1 : 1);
}
