// What a host tells its model about one skill.
import { hostById } from '../hosts/index.js';
import { loadsOf, type Loads } from '../hosts/loads.js';
import { BUILT_IN_HOSTS } from '../hosts/catalogue.js';
import { targetHosts } from '../hosts/targets.js';
import type { Host } from '../hosts/types.js';
import { LOADER_IDS, type HostId } from '../ids.js';
import { listedName, listedText, summarize } from '../measures/library/library.js';
import type { Card } from '../measures/library/word-index.js';
import type { Skill } from '../skill/skill.js';
import { composed } from '../text/accents.js';
import { memoize, remembered } from '../text/memo.js';

/** `name` and `text` are as the host reads and cuts them. */
export interface Offer extends Card {
  readonly path: string;
  /** What reports call the skill. */
  readonly skill: string;
  /** `manual`: only a user can start it. */
  readonly status: 'listed' | 'manual' | 'dropped';
  /** Why it is not listed, as a sentence. */
  readonly reason?: string | undefined;
}

/** For a host that is not known to cut a description. */
const MOST_CHARS = 4_096;

/** Whose listing requests are tried against: the first target that has a model to offer skills to. */
export function listingHostOf(path: string | undefined, asked: readonly HostId[]): Host {
  const lists = (id: HostId): boolean => hostById(id).installs !== undefined;
  return hostById(targetHosts(path, asked).find(lists) ?? LOADER_IDS[0]);
}

const offersOf = memoize<Loads, Map<Host, Offer>>(() => new Map());

/** With the catalogue of the skill's analysis, an edit to the body leaves it as it is. */
export function offerOf(skill: Skill, host: Host, catalogue = BUILT_IN_HOSTS): Offer {
  const loads = loadsOf(skill, catalogue);
  return remembered(offersOf(loads), host, () => {
    const summary = summarize(skill);
    const { result, troubles = [] } = loads.loads[catalogue.hosts.indexOf(host)] ?? {};
    // One that waits for a file to match its paths is listed from then on.
    const hiding = troubles.find(({ outcome, key }) => outcome === 'hidden' && key !== 'paths');
    const isDropped = result?.outcome === 'dropped' || skill.unread === 'unreadable';
    const isManual = host.model ? hiding !== undefined : summary.manual;
    const text = composed(result?.description ?? listedText(summary));
    const most = host.listing?.mostChars ?? MOST_CHARS;
    return {
      path: summary.path,
      skill: listedName(summary),
      name: (result?.name ?? listedName(summary)).slice(0, MOST_CHARS),
      text: text.length > most ? `${text.slice(0, most - '...'.length)}...` : text,
      status: isDropped ? 'dropped' : isManual ? 'manual' : 'listed',
      reason: isDropped ? result?.reason : isManual ? (hiding?.reason ?? 'Only the user can start it.') : undefined,
      memo: [],
    };
  });
}
