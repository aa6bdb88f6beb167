import { slugOf } from '../../hosts/names.js';
import { targetHosts } from '../../hosts/targets.js';
import type { Settings } from '../../settings.js';
import { addTo, groupBy } from '../../text/groups.js';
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

/** A name that a fix might give a skill, but that another has or might be given. */
export interface TakenName extends Pick<Namesake, 'together'> {
  readonly name: string;
}

/** When two skills want one name neither gets it, so the order in which they are fixed does not matter. */
export function findTakenNames(own: SkillSummary, library: Library): TakenName[] {
  const isRival = (other: SkillSummary): boolean =>
    !isSameSkill(own, other) && !(own.name === other.name && isCopy(own, other)) && shareAHost(own, other);
  return claimsOf(own).flatMap((name) => {
    const isTakenIn = (skills: Library): boolean =>
      byClaim(skills)
        .get(keyOf({ ...own, name }))
        ?.some(isRival) ?? false;
    return name !== own.name && isTakenIn(library) ? { name, together: isTakenIn(collectionAround(own, library)) } : [];
  });
}

/** Names clash between plugins only in the skills installer, which puts them all in one folder. */
export function clashes({ together }: Pick<Namesake, 'together'>, { hosts }: Settings): boolean {
  return together || hosts.includes('skills-cli');
}

/** A fix makes a name from the present one or from the folder's. */
function claimsOf({ name = '', path }: SkillSummary): string[] {
  return [...new Set([name, path.split('/').at(-2) ?? ''].map(slugOf))].filter(Boolean);
}

const byClaim = memoize(({ skills }: Library) => {
  const claimants = new Map<string, SkillSummary[]>();
  for (const skill of skills) for (const name of claimsOf(skill)) addTo(claimants, keyOf({ ...skill, name }), skill);
  return claimants;
});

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
