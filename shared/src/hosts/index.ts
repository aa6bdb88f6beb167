import type { Skill } from '../skill/skill.js';
import { listed } from '../text/wording.js';
import { HOSTS } from './catalogue.js';
import { loadsOf } from './loads.js';
import type { Host, HostId, HostResult } from './types.js';

export { HOSTS };

const BY_ID = Object.fromEntries(HOSTS.map((host) => [host.id, host])) as Readonly<Record<HostId, Host>>;

export function hostById(id: HostId): Host {
  return BY_ID[id];
}

/** For the middle of a sentence: "Copilot CLI, pi and the skills installer". */
export function hostNames(ids: readonly HostId[]): string {
  return listed(ids.map((id) => hostById(id).name));
}

/** What every host does with the skill, in the order of `HOSTS`. */
export function hostResultsOf(skill: Skill): readonly HostResult[] {
  return loadsOf(skill).results;
}
