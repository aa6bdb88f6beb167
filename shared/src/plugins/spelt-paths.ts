// The paths that a plugin's texts write from its root without the variable.
import { posix } from 'node:path';
import type { Tree } from '../skill/source.js';
import { stringAt } from '../text/json.js';
import { matchesOf } from '../text/pattern.js';
import { pluginBundleAt } from './contents.js';
import { stepsBetween, within } from './files.js';
import type { Plugin } from './plugin.js';
import { literalPathAt, type RootPath } from './root-paths.js';
import { textsOf } from './texts.js';

export interface SpeltPath extends RootPath {
  /** What stands for the root, just before the path. It is empty for a bare `scripts/…`. */
  readonly lead: string;
}

const STAND_IN = /(?<![$\w/])[[<{]{1,2}(?:this[-_ ])?plugin[-_ ]?(?:root|dir|path)[\]>}]{1,2}\//gi;
const INSTALLED = /(?:~|\$\{?HOME\}?)\/\.claude\/plugins\/(marketplaces|cache)\/([\w.-]+)\//g;
const BARE_SCRIPT = /scripts\/(?<=(?:^|[\s`"'(])scripts\/)(?=[\w/-]+\.(?:sh|py|[cm]?[jt]s)\b)/g;
const VERSION = /^(?:\*|\d[\w.]*|[\da-f]{7,40}|[<{[][\w-]+[>}\]])\//;

/** Those that lead nowhere though their start is known to mean this plugin. */
export function lostSpeltPathsOf(tree: Tree, plugin: Plugin): (SpeltPath & { readonly file: string })[] {
  const exists = (path: string): boolean => !!tree.kindOf(within(plugin.root, path));
  const all = textsOf(tree, plugin).flatMap(({ file, text }) => {
    // In a skill a bare path starts from the skill.
    const isBareRead = !file.endsWith('/SKILL.md') && text.includes('scripts/') && exists('scripts');
    return speltPathsIn(text, plugin, isBareRead).map((named) => ({ ...named, file }));
  });
  return all.filter(({ lead, path }) => {
    if (!/\w\.\w+$/.test(path) || exists(path)) return false;
    if (lead.includes('.claude/')) return true;
    // A bare path may start from any folder of the plugin.
    if (!lead && [...pluginBundleAt(tree, plugin.root).files.keys()].some((file) => file.endsWith(`/${path}`)))
      return false;
    // A stand-in may be for any plugin, and a bare path the user's, so the other paths written so must hold here.
    const paths = [...new Set(all.filter((each) => each.lead === lead).map((each) => each.path))];
    const own = paths.filter(exists).length;
    const isOnly = lead !== '' && paths.length === 1 && path.includes('/') && exists(posix.dirname(path));
    return isOnly || own >= paths.length - own;
  });
}

function speltPathsIn(text: string, plugin: Plugin, isBareRead: boolean): SpeltPath[] {
  const after = (index: number, lead: string): SpeltPath[] => {
    const named = literalPathAt(text, index + lead.length, /["']/.test(text.charAt(index - 1)));
    return named ? [{ ...named, lead }] : [];
  };
  const installed = text.includes('.claude/plugins/') ? [...matchesOf(text, INSTALLED)] : [];
  return [
    ...[...matchesOf(text, STAND_IN)].flatMap(({ 0: lead, index }) => after(index, lead)),
    ...(isBareRead ? [...matchesOf(text, BARE_SCRIPT)] : []).flatMap(({ index }) => after(index, '')),
    ...installed.flatMap(({ 0: start, 1: place, 2: market, index }) => {
      if (market !== stringAt(plugin.listing?.marketplace.root, 'name')) return [];
      const way = wayToRoot(text.slice(index + start.length, index + start.length + 200), plugin, place === 'cache');
      return way === undefined ? [] : after(index, start + way);
    }),
  ];
}

/** The start of what follows the marketplace's name, if that leads to this plugin's root. */
function wayToRoot(rest: string, { name, root, listing }: Plugin, isCache: boolean): string | undefined {
  const steps = isCache ? [name] : listing && stepsBetween(listing.marketplace.folder, root);
  const way = steps?.map((step) => `${step}/`).join('');
  if (way === undefined || !rest.startsWith(way)) return undefined;
  const version = isCache ? VERSION.exec(rest.slice(way.length))?.[0] : '';
  return version === undefined ? undefined : way + version;
}
