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
  const skillsAmong = (folders: readonly string[]): string[] =>
    folders.filter((folder) => namesIn(bundle, folder)?.has(folded(SKILL_FILE)));
  const beside = skillsAmong(spread(listingOf(bundle, '..') ?? [], MOST_TRIED).map((name) => `../${name}`));
  if (beside.length >= MOST_ASKED) return spread(beside, MOST_ASKED);
  const folders = shelvesAround(bundle, skillPath).flatMap((shelf) =>
    (listingOf(bundle, shelf) ?? []).map((name) => `${shelf}/${name}`),
  );
  return spread(skillsAmong(spread(folders, MOST_TRIED)), MOST_ASKED);
});

/** At even steps. */
function spread(items: readonly string[], most: number): readonly string[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.ceil((i * items.length) / most)] ?? '');
}
