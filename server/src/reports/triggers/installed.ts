import os from 'node:os';
import path from 'node:path';
import type { Host, Scope } from '../../../../shared/src/hosts/types.js';
import { capitalised, counted, grouped } from '../../../../shared/src/text/wording.js';
import type { Installed, InstalledSkill } from '../../installed/installed.js';
import { isWithin, relativePath, withForwardSlashes } from '../../workspace/paths.js';
import { paint, paragraph, table, type Cell, type Screen } from '../pretty/style.js';
import { safeData } from '../safe-text.js';

export interface ListingResult {
  /** What the listed skills need, before any cut. */
  readonly characters: number;
  /** Null where it is not known. */
  readonly budget: number | null;
  readonly skills: readonly {
    readonly name: string;
    readonly path: string;
    readonly scope: Scope;
    readonly plugin?: string | undefined;
    readonly status: InstalledSkill['status'];
    readonly reason?: string | undefined;
    readonly shadowedBy?: string | undefined;
    readonly characters?: number | undefined;
    /** The budget leaves less of its description, or none. */
    readonly cut?: true | undefined;
  }[];
  readonly unknown: readonly string[];
}

export function listingResult({ skills, listing, unknown }: Installed): ListingResult {
  const entries = new Map(listing.entries.map((entry) => [entry.item, entry]));
  return safeData({
    characters: listing.characters,
    budget: listing.budget ?? null,
    skills: skills.map(({ offer, file, scope, plugin, status, reason, shadowedBy }) => {
      const entry = entries.get(offer);
      return {
        name: offer.name,
        path: relativePath('.', file),
        scope,
        plugin: plugin?.name,
        status,
        reason,
        shadowedBy: shadowedBy && relativePath('.', shadowedBy),
        characters: entry?.characters,
        cut: (entry && entry.text !== offer.text) || undefined,
      };
    }),
    unknown,
  });
}

export function prettyListing(
  host: Host,
  { characters, budget, skills, unknown }: ListingResult,
  screen: Screen,
): string {
  const gap = characters - (budget ?? Infinity);
  const listed = counted(skills.filter(({ status }) => status === 'listed').length, 'skill');
  const cost =
    budget === null
      ? `about ${counted(characters, 'character')}`
      : `${grouped(characters)} of ${counted(budget, 'character')}`;
  const rows = skills.map(({ name, path: file, scope, status, reason, shadowedBy, characters: size, cut }): Cell[] => [
    name,
    scope,
    cut ? ['cut', 'yellow'] : status === 'listed' ? status : [status, status === 'dropped' ? 'red' : 'yellow'],
    size === undefined ? '' : grouped(size),
    [[shortened(file), shadowedBy ? `loses to ${shortened(shadowedBy)}` : reason].filter(Boolean).join('  '), 'dim'],
  ]);
  return `${[
    paint(screen, [capitalised(host.name), 'bold'], `  lists ${listed} in ${cost}`, [
      gap > 0 ? `: ${grouped(gap)} too many` : '',
      'yellow',
    ]),
    ...table(screen, 'lllrl', rows),
    ...unknown.flatMap((sentence) => paragraph(screen, [['  ? ', 'dim']], sentence, 'dim')),
  ].join('\n')}\n\n`;
}

function shortened(file: string): string {
  const isOutside = file.startsWith('../') && isWithin(os.homedir(), path.resolve(file));
  return isOutside ? `~/${withForwardSlashes(relativePath(os.homedir(), file))}` : file;
}
