// How one skill is shipped: the plugins around it, and whether each loads it.
import { posix } from 'node:path';
import type { HostId } from '../ids.js';
import type { Skill } from '../skill/skill.js';
import type { Bundle, Tree } from '../skill/source.js';
import { groupBy } from '../text/groups.js';
import { memoizeWith } from '../text/memo.js';
import { foldersUp, stepsBetween, within } from './files.js';
import { CLAUDE, FORMATS, MANIFEST_PATHS } from './formats.js';
import { marketplaceAt, type Marketplace } from './marketplace.js';
import { pluginsAt, type Plugin } from './plugin.js';
import { refusalsOf, type Refusal } from './refusals.js';
import { findsSkill, isSkill } from './skills.js';

/** What the plugins of one host make of a skill. */
export interface Shipment {
  /** The nearest that loads it, or else the nearest. */
  readonly plugin: Plugin;
  readonly isFound: boolean;
  /** Why the host refuses that plugin as a whole. */
  readonly refusal: Refusal | undefined;
  /** The folders from the plugin's down to the skill's. */
  readonly steps: readonly string[];
}

export type Shipping = ReadonlyMap<HostId, Shipment>;

const NOT_SHIPPED: Shipping = new Map();
const MANIFEST_NAMES = new Set(MANIFEST_PATHS.map((path) => path.split('/', 1)[0]));
const MANIFEST_FOLDER = /^\.(?:\w+-)?plugin$/;

/** Only the hosts that have a plugin around the skill. The same object for as long as the bundle stands. */
export function shippingOf({ bundle, source }: Skill): Shipping {
  return bundle && source.path ? shippingIn(bundle, source.path, source.repository) : NOT_SHIPPED;
}

/** The Claude Code plugin that loads the skill, or would once its manifest is mended. */
export function claudePluginOf(skill: Skill): Shipment | undefined {
  const shipment = shippingOf(skill).get('claude-code');
  return shipment?.isFound ? shipment : undefined;
}

export function claudeMarketplacesIn(tree: Tree, folders: readonly string[]): Marketplace[] {
  return folders.flatMap((folder) => marketplaceAt(tree, folder, CLAUDE) ?? []);
}

const shippingIn = memoizeWith((bundle: Bundle, path: string, repository: string | undefined): Shipping => {
  const folder = posix.dirname(path);
  const above = foldersUp(folder, repository);
  // Few skills hold a manifest, and their listing tells so without a look at the disk for each.
  const isBare = bundle.listFolder('.')?.every((name) => !MANIFEST_NAMES.has(name.toLowerCase()));
  const marketplaces = claudeMarketplacesIn(bundle, above.slice(isBare ? 1 : 0));
  const shipments = above
    .flatMap((root) => pluginsAt(bundle, root, marketplaces, isBare && root === folder ? [CLAUDE] : FORMATS))
    .map((plugin) => ({
      plugin,
      isFound: findsSkill(bundle, plugin, folder),
      refusal: refusalsOf(plugin)[0],
      steps: stepsBetween(plugin.root, folder) ?? [],
    }));
  const shipping = new Map<HostId, Shipment>();
  for (const [host, all] of groupBy(shipments, ({ plugin }) => plugin.format.host)) {
    const found = all.filter(({ isFound }) => isFound);
    const chosen =
      found.find(({ refusal }) => !refusal) ??
      found[0] ??
      all.find(({ steps }) => !isProjectsOwn(steps) && !isShippedAsCopy(bundle, marketplaces, folder));
    if (chosen) shipping.set(host, chosen);
  }
  return shipping.size > 0 ? shipping : NOT_SHIPPED;
});

/** A skill in `.claude/skills` serves those who work on the plugin. */
function isProjectsOwn(steps: readonly string[]): boolean {
  return steps.some((name) => name.startsWith('.') && !MANIFEST_FOLDER.test(name));
}

/** Another plugin holds a link to it, or a copy that a build makes. Between two plugins, a name in common is chance. */
function isShippedAsCopy(tree: Tree, marketplaces: readonly Marketplace[], folder: string): boolean {
  return marketplaces.some(({ entries, folder: top }) => {
    const isInPlugin = entries.some(
      ({ source }) => source && source.folder !== top && stepsBetween(source.folder, folder),
    );
    return entries.some(({ source }) => {
      const copy = source && within(source.folder, `skills/${posix.basename(folder)}`);
      return copy !== undefined && copy !== folder && isSkill(tree, copy) && (!isInPlugin || !!tree.linkTargetOf(copy));
    });
  });
}
