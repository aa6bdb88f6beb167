// The listing that a host really builds from project, user and plugin folders.
import os from 'node:os';
import { listingFor, roomIn, type Listing } from '../../../shared/src/hosts/listing.js';
import type { Host, Installs } from '../../../shared/src/hosts/types.js';
import type { HostId } from '../../../shared/src/ids.js';
import { groupBy } from '../../../shared/src/text/groups.js';
import { offerOf, type Offer } from '../../../shared/src/triggers/offer.js';
import { projectOf } from '../project/library-root.js';
import type { Offers } from '../project/offers.js';
import { foldersUpFrom, isWithin, withForwardSlashes } from '../workspace/paths.js';
import { claudeSetup } from './claude-code.js';
import { skillsFoundBy, type FoundSkill } from './found.js';
import { codexSetup, copilotSetup, geminiSetup } from './other-hosts.js';
import type { Place, Setup } from './setup.js';

export interface InstalledSkill extends FoundSkill {
  readonly offer: Offer;
  readonly status: Offer['status'] | 'shadowed' | 'disabled';
  readonly reason: string | undefined;
  /** The file of the copy that wins. */
  readonly shadowedBy?: string;
}

export interface Installed {
  readonly skills: readonly InstalledSkill[];
  readonly listing: Listing<Offer>;
  /** What is not known, each as a sentence. */
  readonly unknown: readonly string[];
}

const SETUPS: Readonly<Partial<Record<HostId, (place: Place) => Setup>>> = {
  'claude-code': claudeSetup,
  codex: codexSetup,
  'gemini-cli': geminiSetup,
  'copilot-cli': copilotSetup,
};
/** These put the plugin's name before a skill's. */
const PREFIXING: readonly HostId[] = ['claude-code', 'codex'];

export function installedFor(host: Host, look: Offers): Installed {
  const { installs, listing: style } = host;
  const unknown = [
    ...(installs?.unknown ?? []),
    ...(style ? [] : ['Its budget and the form of its listing are not known.']),
  ];
  const here = process.cwd();
  const top = projectOf(look.files, here) ?? here;
  const projects = [...foldersUpFrom(here)].filter((folder) => isWithin(top, folder));
  const place: Place = { files: look.files, home: os.homedir(), projects, doubt: (sentence) => unknown.push(sentence) };
  const setup = SETUPS[host.id]?.(place) ?? {};
  const found = installs ? skillsFoundBy(host, installs, place, setup) : [];
  const skills = withClashes(
    found.map((each) => judged(each, host, look, setup)),
    installs?.clash ?? 'unknown',
    place,
  );
  const listed = skills.filter(({ status }) => status === 'listed').map(({ offer }) => offer);
  const listing = listingFor(host, listed, setup.budget ?? (style && roomIn(style.budget)));
  if (style?.budget.cuts === 'whole' && listing.characters > (listing.budget ?? Infinity))
    unknown.push(
      `Past the budget ${style.budget.overflow}. Which ones those are is not known, so the last are shown as cut.`,
    );
  return { skills, listing, unknown };
}

function judged(found: FoundSkill, host: Host, look: Offers, { overrideOf }: Setup): InstalledSkill {
  const { plugin } = found;
  const read = offerOf(look.skillAt(withForwardSlashes(found.file)), host);
  const name = plugin && PREFIXING.includes(host.id) ? `${plugin.name}:${read.name}` : read.name;
  const named = { ...read, name, skill: name, memo: [] };
  const override = plugin?.off ? { to: 'off', reason: plugin.off } : overrideOf?.(named, !!plugin);
  if (override?.to === 'off') return { ...found, offer: named, status: 'disabled', reason: override.reason };
  if (!override || named.status !== 'listed')
    return { ...found, offer: named, status: named.status, reason: named.reason };
  const offer: Offer = override.to === 'manual' ? { ...named, status: 'manual' } : { ...named, text: '' };
  return { ...found, offer, status: offer.status, reason: override.reason };
}

function withClashes(skills: readonly InstalledSkill[], clash: Installs['clash'], { doubt }: Place): InstalledSkill[] {
  const loaded = skills.filter(({ status }) => status === 'listed' || status === 'manual');
  const winners = new Map<InstalledSkill, InstalledSkill>();
  for (const [name, namesakes] of groupBy(loaded, ({ offer }) => offer.name)) {
    if (namesakes.length > 1 && clash === 'unknown')
      doubt(`It is not known which of the ${namesakes.length} skills named ${name} wins.`);
    if (typeof clash === 'string') continue;
    const [winner, ...losers] = namesakes.toSorted((a, b) => clash.indexOf(a.scope) - clash.indexOf(b.scope));
    for (const loser of losers) if (winner) winners.set(loser, winner);
  }
  return skills.map((skill) => {
    const winner = winners.get(skill);
    return winner
      ? {
          ...skill,
          status: 'shadowed',
          reason: `The ${winner.scope} skill of this name wins.`,
          shadowedBy: winner.file,
        }
      : skill;
  });
}
