import type { Bundle } from '../../skill/source.js';
import { foldersAbove, namesIn, spellingOnDisk } from './contents.js';
import { shelvesAround } from './neighbourhood.js';
import { folded } from './paths.js';

const MOST_PARTS = 8;

/**
 * Where outside the skill a path was meant to lead: it starts at the wrong height, or its skill lies in another
 * category or plugin. It takes a folder and a name to agree, since a name alone fits too many files.
 */
export function foundElsewhere(missing: string, bundle: Bundle, skillPath: string | undefined): string | undefined {
  const parts = missing.split('/').filter((part) => part !== '..');
  for (let dropped = Math.max(0, parts.length - MOST_PARTS); dropped < parts.length - 1; dropped++) {
    const tail = parts.slice(dropped);
    const within = (folders: readonly string[]): string[] =>
      folders
        .filter((folder) => namesIn(bundle, folder)?.has(folded(tail[0] ?? '')))
        .flatMap((folder) => spellingOnDisk(bundle, [folder, ...tail].join('/')) ?? []);
    const [nearest] = within(foldersAbove(bundle));
    if (nearest) return nearest;
    const [first, second] = within(shelvesAround(bundle, skillPath));
    if (first) return second ? undefined : first;
  }
  return undefined;
}
