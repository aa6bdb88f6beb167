import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { folderOf, nameOf } from '../references/paths.js';
import { isSameSkill, type Library, type SkillSummary } from './library.js';

const shelfOf = ({ path }: SkillSummary): string => folderOf(folderOf(path));
const manualByShelf = memoize(({ skills }: Library) =>
  groupBy(
    skills.filter(({ manual }) => manual),
    shelfOf,
  ),
);

/** The names of the skills beside this one that only a user can start. */
export function findManualSiblings(own: SkillSummary, library: Library): string[] {
  const siblings =
    manualByShelf(library)
      .get(shelfOf(own))
      ?.filter((other) => !isSameSkill(own, other)) ?? [];
  return [...new Set(siblings.flatMap(({ path, name }) => [nameOf(folderOf(path)), name ?? []].flat()))].sort();
}
