import { targetHosts } from '../../hosts/targets.js';
import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { collectionAround, collectionOf, inPathOrder, rootOf } from './collections.js';
import { isSameSkill, type Library, type SkillSummary } from './library.js';
import { similarityOf, termsIn } from './terms.js';

/** A different skill of the same name, in the same repository. */
export interface Namesake {
  readonly path: string;
  /** It belongs to the same project or plugin. Hosts keep different plugins apart. */
  readonly together: boolean;
}

// A copy for another host is often reworded a little, or has fallen behind.
const PORT_SIMILARITY = 0.3;
const REVISION_SIMILARITY = 0.8;
const MOST_COMPARED = 16;

/** Those that are installed together with it come first. */
export function findNamesakes(own: SkillSummary, library: Library): Namesake[] {
  const named = (skills: Library): SkillSummary[] => byName(skills).get(keyOf(own))?.slice(0, MOST_COMPARED) ?? [];
  if (!own.name || named(library).every((other) => isSameSkill(own, other))) return [];
  return [...new Set([...named(collectionAround(own, library)), ...named(library)])]
    .filter((other) => !isSameSkill(own, other) && !isCopy(own, other) && shareAHost(own, other))
    .map((other) => ({ path: other.path, together: collectionOf(own) === collectionOf(other) }));
}

const byName = memoize((library: Library) => groupBy(inPathOrder(library), keyOf));

function keyOf({ repository = '', name = '' }: SkillSummary): string {
  return `${repository}\n${name.normalize().toLowerCase()}`;
}

/** Side by side, a folder that was copied and not renamed is a collision; anywhere else it is the same skill. */
function isCopy(own: SkillSummary, other: SkillSummary): boolean {
  const [one = '', two = ''] = [own.description, other.description];
  const similarity = one === two ? 1 : similarityOf(termsIn(one), termsIn(two));
  if (rootOf(own) !== rootOf(other)) return similarity >= PORT_SIMILARITY;
  return similarity >= REVISION_SIMILARITY && own.path.split('/').at(-2) === other.path.split('/').at(-2);
}

function shareAHost(own: SkillSummary, other: SkillSummary): boolean {
  return targetHosts(own.path, []).some((host) => targetHosts(other.path, []).includes(host));
}
