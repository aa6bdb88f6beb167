import { LOADER_IDS, type HostId, type Outcome } from '../ids.js';
import type { Skill } from '../skill/skill.js';
import { listed } from '../text/wording.js';
import { BUILT_IN_HOSTS, HOSTS } from './catalogue.js';
import { loadsOf } from './loads.js';
import type { Host, HostResult } from './types.js';

export { HOSTS };

const BY_ID = Object.fromEntries(HOSTS.map((host) => [host.id, host])) as Readonly<Record<HostId, Host>>;

export function hostById(id: HostId): Host {
  return BY_ID[id];
}

/** For the middle of a sentence: "Copilot CLI, pi and the skills installer". */
export function hostNames(ids: readonly HostId[]): string {
  return listed(ids.map((id) => hostById(id).name));
}

/** What every host does with the skill, in the catalogue's order. */
export function hostResultsOf(skill: Skill, catalogue = BUILT_IN_HOSTS): readonly HostResult[] {
  return loadsOf(skill, catalogue).results;
}

/** For a label or a table: "skills installer". */
export function hostLabel(id: HostId): string {
  return hostById(id).name.replace(/^the /, '');
}

/** "6 of 9": the loaders that load a skill, whether or not as it was written. */
export function loadTally(outcomeIn: (host: HostId) => Outcome | undefined): string {
  const loading = LOADER_IDS.filter((id) => !['dropped', 'unknown'].includes(outcomeIn(id) ?? 'unknown'));
  return `${loading.length} of ${LOADER_IDS.length}`;
}
