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
  if (asked.length > 0) return asked;
  return ownersOf(catalogue).get(locationOf(path, catalogue)?.home ?? '') ?? LOADER_IDS;
}

/** The same for a skill whose surroundings are known. */
export function targetsOf(source: SkillSource, asked: readonly HostId[], catalogue: Hosts): readonly HostId[] {
  const path = source.bundle && isInClaudeHome(source.bundle) ? '.claude/skills/' : ownPathOf(source);
  return targetHosts(path, asked, catalogue);
}

/** Its repository is somebody's `~/.claude`. A plugin may have the same files. */
const isInClaudeHome = memoize((bundle: Bundle): boolean => {
  const has = (name: string): boolean => bundle.kindOf(`../../${name}`) !== undefined;
  const isInSkills = bundle.pathInRepository?.length === 2 && bundle.pathInRepository[0] === 'skills';
  return isInSkills && has('settings.json') && has('CLAUDE.md') && !MANIFEST_PATHS.some(has);
});
