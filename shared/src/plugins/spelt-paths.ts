// The paths that a plugin's texts write from its root without the variable.
import { posix } from 'node:path';
import type { Tree } from '../skill/source.js';
import { stringAt } from '../text/json.js';
import { anyOf, matchesOf } from '../text/pattern.js';
import { setOf } from '../text/sets.js';
import { stemOf } from '../text/stem.js';
import { pluginBundleAt } from './contents.js';
import { stepsBetween, within } from './files.js';
import type { Plugin } from './plugin.js';
import { literalPathAt, type RootPath } from './root-paths.js';
import { textsOf } from './texts.js';

export interface SpeltPath extends RootPath {
  /** What stands for the root, just before the path. It is empty for a bare path. */
  readonly lead: string;
}

const IN_BRACKETS = /(?<![$\w/])[[<{]{1,2}(?:this[-_ ]|claude_)?plugin[-_ ]?(?:root|dir|path)[\]>}]{1,2}\//;
const AS_VARIABLE = /\$\{?PLUGIN_(?:ROOT|DIR)\}?"?\/|\$\{CLAUDE_PLUGIN_ROOT:[-?][^{}]{0,80}\}"?\//;
const STAND_IN = anyOf([IN_BRACKETS, AS_VARIABLE], 'gi');
const INSTALLED = /(?:~|\$\{?HOME\}?)\/\.claude\/plugins\/(marketplaces|cache)\/([\w.-]+)\//g;
const FIRST_FOLDER = /\/(?<=(?:^|[\s`"'(])([\w-]{1,40})\/)(?=[\w/-]{1,200}\.[A-Za-z])/g;
/** The first are for dead-plugin-path, and every project has the others. */
const NOT_READ = setOf('agents commands skills templates references docs doc src app test tests');
/** Marks the file that the user is to copy and fill in. */
const PATTERN = /example|sample|template|default/;
const VERSION = /^(?:\*|\d[\w.]*|[\da-f]{7,40}|[<{[][\w-]+[>}\]])\//;

/** Such a path leads nowhere, though its start is known to mean this plugin. `page` is the text that has it. */
export function isLost({ lead, path }: SpeltPath, page: string, tree: Tree, plugin: Plugin): boolean {
  const exists = (each: string): boolean => !!tree.kindOf(within(plugin.root, each));
  if (!/\w\.\w+$/.test(path) || exists(path)) return false;
  if (lead.includes('.claude/')) return true;
  if (!lead) {
    const [top = ''] = path.split('/');
    if (NOT_READ.has(top) || !exists(top)) return false;
    // A bare path may start from any folder of the plugin.
    const isBelow = [...pluginBundleAt(tree, plugin.root).files.keys()].some((file) => file.endsWith(`/${path}`));
    return !isBelow && isInOwnFolder(path, top === 'scripts' ? top : posix.dirname(path), page, tree, plugin);
  }
  // A stand-in may be for any plugin, so the other paths written so must hold here.
  const paths = new Set(
    [page, ...textsOf(tree, plugin).map(({ text }) => text)]
      .flatMap((text) => (text.includes(lead) ? speltPathsIn(text, plugin) : []))
      .flatMap((each) => (each.lead === lead ? each.path : [])),
  );
  return mostExist(paths, exists) || (paths.size === 1 && path.includes('/') && exists(posix.dirname(path)));
}

/**
 * A bare path may be the user's. It is the plugin's if that has most files that the page, its agents and its commands
 * name in that folder, or has one there of a like name that none of its texts names.
 */
export function isInOwnFolder(path: string, folder: string, page: string, tree: Tree, plugin: Plugin): boolean {
  const names = tree.listFolder(within(plugin.root, folder));
  if (!names) return false;
  const texts = textsOf(tree, plugin);
  // In a skill a bare path starts from the skill.
  const paths = [page, ...texts.flatMap(({ file, text }) => (file.endsWith('/SKILL.md') ? [] : text))]
    .flatMap((text) => (text.includes(`${folder}/`) ? barePathsIn(text) : []))
    .flatMap((each) => (each.path.startsWith(`${folder}/`) ? each.path : []));
  if (mostExist(new Set([path, ...paths]), (each) => !!tree.kindOf(within(plugin.root, each)))) return true;
  const wordsOf = (file: string): string[] => posix.parse(file).name.split(/[-_.]/).map(stemOf);
  const isLike = (name: string): boolean =>
    posix.extname(name) === posix.extname(path) && wordsOf(path).every((word) => wordsOf(name).includes(word));
  return (
    folder === posix.dirname(path) &&
    names.some((name) => isLike(name) && !PATTERN.test(name) && !texts.some(({ text }) => text.includes(name)))
  );
}

function mostExist(paths: ReadonlySet<string>, exists: (path: string) => boolean): boolean {
  return [...paths].filter(exists).length * 2 >= paths.size;
}

export function barePathsIn(text: string): SpeltPath[] {
  return [...matchesOf(text, FIRST_FOLDER)].flatMap(({ 1: top = '', index }) => {
    const start = index - top.length;
    const named = literalPathAt(text, start, /["']/.test(text.charAt(start - 1)));
    return named ? { ...named, lead: '' } : [];
  });
}

export function speltPathsIn(text: string, plugin: Plugin): SpeltPath[] {
  const after = (index: number, lead: string): SpeltPath[] => {
    const named = literalPathAt(text, index + lead.length, /["']/.test(text.charAt(index - 1)));
    return named ? [{ ...named, lead }] : [];
  };
  const installed = text.includes('.claude/plugins/') ? [...matchesOf(text, INSTALLED)] : [];
  return [
    ...[...matchesOf(text, STAND_IN)].flatMap(({ 0: lead, index }) => after(index, lead)),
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
