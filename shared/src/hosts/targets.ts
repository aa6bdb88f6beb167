import { LOADER_IDS, type HostId } from '../ids.js';
import { HOSTS } from './index.js';
import { locationOf } from './location.js';

const OWNERS = new Map<string, HostId[]>();
for (const { id, folders = [] } of HOSTS) {
  for (const folder of folders) OWNERS.set(folder, [...(OWNERS.get(folder) ?? []), id]);
}

/** The hosts whose trouble with a skill raises findings. The same arguments give the same array. */
export function targetHosts(path: string | undefined, asked: readonly HostId[] | undefined): readonly HostId[] {
  if (asked?.length) return asked;
  return OWNERS.get(locationOf(path)?.home ?? '') ?? LOADER_IDS;
}
