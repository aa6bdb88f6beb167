import type { HostId } from '../ids.js';
import { hostById, hostNames } from './index.js';
import type { Load } from './load.js';
import { singular, worstOf, type Trouble } from './steps/troubles.js';

/** What one cause does to the target hosts. */
export interface Harm {
  readonly hosts: readonly HostId[];
  /** Absent when it hurts none of them. */
  readonly worst: Trouble['outcome'] | undefined;
  /** "Copilot CLI, pi and the skills installer skip this skill." Empty when it hurts none. */
  readonly sentences: string;
}

export const NO_HARM: Harm = { hosts: [], worst: undefined, sentences: '' };

export function harmOf(
  loads: readonly Load[],
  targets: readonly HostId[],
  matches: (trouble: Trouble) => boolean,
): Harm {
  const hurt: (Trouble & { readonly host: HostId })[] = [];
  for (const { result, troubles } of loads) {
    const trouble = troubles.length > 0 && targets.includes(result.host) && worstOf(troubles.filter(matches));
    if (trouble) hurt.push({ ...trouble, host: result.host });
  }
  if (hurt.length === 0) return NO_HARM;
  const byEffect = new Map<string, HostId[]>();
  const droppedFirst = hurt.toSorted((a, b) => Number(b.outcome === 'dropped') - Number(a.outcome === 'dropped'));
  for (const trouble of droppedFirst) {
    const effect = effectOf(trouble, trouble.host);
    byEffect.set(effect, [...(byEffect.get(effect) ?? []), trouble.host]);
  }
  const sentences = [...byEffect].map(([effect, hosts]) => sentenceOf(hosts, effect)).join(' ');
  return { hosts: hurt.map(({ host }) => host), worst: worstOf(hurt)?.outcome, sentences };
}

/** `effect` is worded for several hosts: "skip this skill". */
export function sentenceOf(hosts: readonly HostId[], effect: string): string {
  // A name that starts with "the" reads best at the end.
  const isPlain = (id: HostId): boolean => !hostById(id).name.startsWith('the ');
  const names = hostNames([...hosts.filter(isPlain), ...hosts.filter((id) => !isPlain(id))]).replace(/^the /, 'The ');
  return `${names} ${hosts.length === 1 ? singular(effect) : effect}.`;
}

function effectOf({ outcome, effect }: Trouble, host: HostId): string {
  const refuse = hostById(host).model?.discovery ? 'skip this skill' : 'reject this skill';
  if (outcome === 'dropped') return refuse;
  if (outcome === 'unknown') return `may ${refuse}`;
  return outcome === 'hidden' || !effect ? 'hide this skill from the model' : effect;
}
