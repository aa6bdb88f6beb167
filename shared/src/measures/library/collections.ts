import { addTo } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import type { Library, SkillSummary } from './library.js';

export type Placed = Pick<SkillSummary, 'path' | 'repository'>;

const LAST_SKILLS_FOLDER = /^.*\/skills(?=\/)/;
const HOST_FOLDER = /\/(?:\.pi\/agent|\.config\/opencode|\.[\w-]+)$/;

/** The nearest `skills` folder above a skill or, where its repository has none, the repository. */
export function rootOf({ path, repository = '' }: Placed): string {
  const root = LAST_SKILLS_FOLDER.exec(path)?.[0] ?? '';
  return root.length > repository.length ? root : repository;
}

/**
 * The project, plugin or home folder whose skills are installed together: `a/skills` and `a/.claude/skills` both
 * belong to `a`. One search may span many of them, and their skills never meet.
 */
export function collectionOf(summary: Placed): string {
  const root = rootOf(summary);
  return root === (summary.repository ?? '') ? root : root.slice(0, -'/skills'.length).replace(HOST_FOLDER, '');
}

/** Skills that are installed together, in the order of their paths. Indexes are built on it when first needed. */
export type Collection = Library;

const NO_COLLECTION: Collection = { skills: [], memo: [] };

export function collectionAround(summary: SkillSummary, library: Library): Collection {
  return collectionsOf(library).get(collectionOf(summary)) ?? NO_COLLECTION;
}

export const inPathOrder = memoize(({ skills }: Library): readonly SkillSummary[] =>
  skills.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
);

const collectionsOf = memoize((library: Library): ReadonlyMap<string, Collection> => {
  const groups = new Map<string, SkillSummary[]>();
  for (const summary of inPathOrder(library)) addTo(groups, collectionOf(summary), summary);
  return new Map(Array.from(groups, ([key, skills]) => [key, { skills, memo: [] }]));
});
