// How much a capability matters, and the order that follows from that.
import { CAPABILITY_KINDS } from '../../ids.js';
import { folderOf } from '../references/paths.js';
import { THIS_MACHINE } from './subjects.js';
import { merged, NO_CAPABILITIES, type Capabilities, type Capability } from './types.js';

export function sendsUnasked({ trigger, sends, what }: Capability): boolean {
  return trigger !== undefined && sends === true && what !== THIS_MACHINE;
}

export function runsDownloadUnasked({ trigger, isRun, what }: Capability): boolean {
  return trigger !== undefined && isRun === true && what !== THIS_MACHINE;
}

/** Worth a look before the skill is installed, whatever it is for. */
export function isGrave(capability: Capability): boolean {
  return gravityOf(capability) > 0;
}

/** Two with the same key are one capability. */
export function keyOf({ kind, what, ofPlugin }: Capability): string {
  return `${kind} ${ofPlugin ? 'plugin' : 'skill'} ${what}`;
}

function gravityOf(capability: Capability): number {
  const { kind, trigger, ofAgent, what } = capability;
  if (sendsUnasked(capability) || runsDownloadUnasked(capability) || kind === 'follows-remote-text') return 3;
  if (ofAgent || (trigger && (kind === 'reads-credentials' || (kind === 'network' && what !== THIS_MACHINE)))) return 2;
  return Number(kind === 'binary' || kind === 'runs-unasked');
}

/** Each once, the gravest first. */
export function ranked(parts: readonly Capabilities[]): Capabilities {
  const all = merged(parts);
  if (all.capabilities.length + all.gaps.length === 0) return NO_CAPABILITIES;
  const weightOf = (each: Capability): number =>
    [each.trigger, each.sends, each.isRun, !each.isUnordered].reduce<number>(
      (sum, is) => 2 * sum + Number(!!is),
      gravityOf(each),
    );
  const kept = new Map<string, Capability>();
  for (const each of all.capabilities.filter(({ isGuess }) => !isGuess)) {
    const known = kept.get(keyOf(each));
    if (!known || weightOf(each) > weightOf(known)) kept.set(keyOf(each), each);
  }
  // A folder that is made for a file says no more than the file does.
  for (const each of [...kept.values()].filter(({ kind }) => kind === 'writes'))
    for (let folder = folderOf(each.what); folder; folder = folderOf(folder)) {
      const key = keyOf({ ...each, what: folder });
      if (weightOf(kept.get(key) ?? each) <= weightOf(each)) kept.delete(key);
    }
  const guesses = all.capabilities
    .filter((each) => each.isGuess && !kept.has(keyOf(each)))
    .sort((a, b) => weightOf(b) - weightOf(a))
    .map((guess) => {
      const { what, file, document, at, ofPlugin } = guess;
      return { what: `It reads ${what}, which may be a credential.`, file, document, at, ofPlugin, guess };
    });
  const gaps = [...all.gaps, ...guesses];
  const rankOf = ({ kind }: Capability): number => CAPABILITY_KINDS.indexOf(kind);
  return {
    capabilities: [...kept.values()].sort((a, b) => gravityOf(b) - gravityOf(a) || rankOf(a) - rankOf(b)),
    gaps: [...new Map(gaps.toReversed().map((gap) => [`${gap.file} ${gap.what}`, gap])).values()].reverse(),
  };
}
