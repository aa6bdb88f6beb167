// The skills around one, found by listing a bounded number of folders. Paths start at the skill's own folder.
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { foldersAbove, listingOf } from './contents.js';

const MOST_LEVELS = 3;
const MOST_GROUPS = 200;
const HOLDS_SKILLS = new Set(['skills', 'plugins']);
const FEWEST_IN_A_COLLECTION = 10;
const FOR_OTHERS = /^(?:licen[cs]e|copying|\.\w+-plugin$)/i;

/**
 * The folders that may hold skills, the skill's own parent first. The others lie as that does: in another category
 * (`../../other`), or in another plugin (`../../../other/skills`).
 */
export const shelvesAround = memoizeWith((bundle: Bundle, skillPath: string | undefined): readonly string[] => {
  const above = (skillPath ?? '').split('/').slice(0, -2).reverse().slice(0, MOST_LEVELS);
  // Outside a repository, what lies above the folders that are named for skills is somebody else's.
  const levels =
    bundle.pathInRepository?.length ?? Math.max(1, above.findLastIndex((name) => HOLDS_SKILLS.has(name)) + 1);
  return foldersAbove(bundle)
    .slice(0, Math.min(levels, above.length))
    .flatMap((up, level) => {
      if (level === 0) return up;
      const [own, ...below] = above.slice(0, level).reverse();
      // A host's folder holds copies of the same skills.
      const groups = listingOf(bundle, up)?.filter((name) => name !== own && !name.startsWith('.')) ?? [];
      return groups.length > MOST_GROUPS ? [] : groups.map((name) => [up, name, ...below].join('/'));
    });
});

/** It is one of a whole collection with no sign that others use it. A new repository has no licence either. */
export function isPersonal(bundle: Bundle): boolean {
  const [top] = bundle.pathInRepository ?? [];
  if (!top || top.startsWith('.') || (listingOf(bundle, '..')?.length ?? 0) < FEWEST_IN_A_COLLECTION) return false;
  return !['.', ...foldersAbove(bundle)].some((up) => listingOf(bundle, up)?.some((name) => FOR_OTHERS.test(name)));
}
