import { LOADER_IDS, type HostId } from './types.js';

/** The hosts whose trouble with a skill raises findings. */
export function targetHosts(_path: string | undefined, asked: readonly HostId[] | undefined): readonly HostId[] {
  return asked?.length ? asked : LOADER_IDS;
}
