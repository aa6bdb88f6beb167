import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { listingOf, namesIn, spellingOnDisk } from './contents.js';
import { shelvesAround } from './neighbourhood.js';
import { folded, nameOf } from './paths.js';
import { SKILL_FILE } from './types.js';

// A sample keeps the cost the same in a repository of any size.
const MOST_ASKED = 15;
const MOST_TRIED = 4 * MOST_ASKED;
const LEAST_CARRIERS = 3;

/** Most of the skills around have a file at this very path and do not name it either, so it is there for some tool. */
export function isHouseFile(path: string, bundle: Bundle, skillPath: string | undefined): boolean {
  const sample = skillsAround(bundle, skillPath);
  const areMost = ({ length }: readonly string[]): boolean => length >= LEAST_CARRIERS && 2 * length > sample.length;
  const carriers = sample.filter((folder) => spellingOnDisk(bundle, `${folder}/${path}`) !== undefined);
  const isSilent = (folder: string): boolean =>
    bundle.readOutside(`${folder}/${SKILL_FILE}`)?.includes(nameOf(path)) === false;
  return areMost(carriers) && areMost(carriers.filter(isSilent));
}

/** The skill's own folder may be among them. */
const skillsAround = memoizeWith((bundle: Bundle, skillPath: string | undefined): readonly string[] => {
  const skillsOn = (shelves: readonly string[]): string[] => {
    const folders = shelves.flatMap((shelf) => (listingOf(bundle, shelf) ?? []).map((name) => [shelf, name] as const));
    return spread(folders, MOST_TRIED)
      .map((parts) => parts.join('/'))
      .filter((folder) => namesIn(bundle, folder)?.has(folded(SKILL_FILE)));
  };
  const beside = skillsOn(['..']);
  return spread(beside.length >= MOST_ASKED ? beside : skillsOn(shelvesAround(bundle, skillPath)), MOST_ASKED);
});

/** At even steps. */
function spread<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, i) => (i * most) % items.length < most);
}
