import { LOADER_IDS, type HostId } from '../ids.js';
import { MANIFEST_PATHS } from '../plugins/formats.js';
import { ownPathOf, type Bundle, type SkillSource } from '../skill/source.js';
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
  return asked.length > 0 ? asked : hostsAt(locationOf(path, catalogue)?.home, catalogue);
}

/** The same for a skill whose surroundings are known. */
export function targetsOf(source: SkillSource, asked: readonly HostId[], catalogue: Hosts): readonly HostId[] {
  const isClaudes = source.bundle && isInClaudeHome(source.bundle) && asked.length === 0;
  return isClaudes ? hostsAt('.claude', catalogue) : targetHosts(ownPathOf(source), asked, catalogue);
}

/** Those that own the dot folder, or else every loader. */
function hostsAt(home: string | undefined, catalogue: Hosts): readonly HostId[] {
  return ownersOf(catalogue).get(home ?? '') ?? LOADER_IDS;
}

/** Its repository is somebody's `~/.claude`. A plugin may have the same files. */
const isInClaudeHome = memoize((bundle: Bundle): boolean => {
  const has = (name: string): boolean => bundle.kindOf(`../../${name}`) !== undefined;
  const isInSkills = bundle.pathInRepository?.length === 2 && bundle.pathInRepository[0] === 'skills';
  return isInSkills && has('settings.json') && has('CLAUDE.md') && !MANIFEST_PATHS.some(has);
});
