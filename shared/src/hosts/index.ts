import type { Skill } from '../skill/skill.js';
import type { Host, HostResult } from './types.js';

export const HOSTS: readonly Host[] = [];

/** What every host does with the skill, in the order of `HOSTS`. */
export function hostResultsOf(_skill: Skill): readonly HostResult[] {
  return HOSTS.map((host) => ({ host: host.id, outcome: 'unknown' }));
}
