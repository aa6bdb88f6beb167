import { LOADER_IDS, type HostId } from '../ids.js';
import { addTo } from '../text/groups.js';
import { memoize } from '../text/memo.js';
import { BUILT_IN_HOSTS } from './catalogue.js';
import { locationOf } from './location.js';
import type { Hosts } from './types.js';

const ownersOf = memoize(({ hosts }: Hosts) => {
  const owners = new Map<string, HostId[]>();
  for (const { id, folders = [] } of hosts) for (const folder of folders) addTo(owners, folder, id);
  return owners;
});

/** The hosts whose trouble with a skill raises findings. The same arguments give the same array. */
export function targetHosts(
  path: string | undefined,
  asked: readonly HostId[],
  catalogue = BUILT_IN_HOSTS,
): readonly HostId[] {
  if (asked.length > 0) return asked;
  return ownersOf(catalogue).get(locationOf(path, catalogue)?.home ?? '') ?? LOADER_IDS;
}
