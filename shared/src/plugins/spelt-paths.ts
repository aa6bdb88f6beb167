// The paths that a plugin's texts write from its root without the variable.
import { posix } from 'node:path';
import type { Section } from '../markdown/types.js';
import type { Document } from '../skill/document.js';
import type { Tree } from '../skill/source.js';
import { stringAt } from '../text/json.js';
import { memoize, memoizeWith, remembered } from '../text/memo.js';
import { anyOf, matchesOf } from '../text/pattern.js';
import { setOf } from '../text/sets.js';
import { stemOf } from '../text/stem.js';
import { liesBelow, pluginBundleAt } from './contents.js';
import { stepsBetween, within } from './files.js';
import { CONFIG_FILES, configsOf, type ConfigKey } from './parts.js';
import type { Plugin } from './plugin.js';
import { literalPathAt, type RootPath } from './root-paths.js';
import { textsOf } from './texts.js';

export interface SpeltPath extends RootPath {
  /** What stands for the root, just before the path. It is empty for a bare path. */
  readonly lead: string;
}

/** The paths that are written from one stand-in, or into one folder. */
interface Tally {
  readonly named: number;
  readonly found: readonly string[];
}

const IN_BRACKETS = /(?<![$\w/])[[<{]{1,2}(?:this[-_ ]|claude_)?plugin[-_ ]?(?:root|dir|path)[\]>}]{1,2}\//;
const AS_VARIABLE = /\$\{?PLUGIN_(?:ROOT|DIR)\}?"?\/|\$\{CLAUDE_PLUGIN_ROOT:[-?][^{}]{0,80}\}"?\//;
const STAND_IN = anyOf([IN_BRACKETS, AS_VARIABLE], 'gi');
const ASSIGNED = /\b(PLUGIN_(?:ROOT|DIR))(?:=(?!.{0,200}CLAUDE_PLUGIN_ROOT)|(?<=for \w{1,11}) in )/gi;
const INSTALLED = /(?:~|\$\{?HOME\}?)\/\.claude\/plugins\/(marketplaces|cache)\/([\w.-]+)\//g;
const FIRST_FOLDER = /\/(?<=(?:^|[\s`"'(])([\w-]{1,40})\/)(?=[\w/-]{1,200}\.[A-Za-z])/g;
/** The first are for dead-plugin-path, and every project has the others. */
const NOT_READ = setOf('agents commands skills templates references docs doc src app test tests');
/** Marks the file that the user is to copy and fill in. */
const PATTERN = /example|sample|template|default/;
const VERSION = /^(?:\*|\d[\w.]*|[\da-f]{7,40}|[<{[][\w-]+[>}\]])\//;

/** Such a path leads nowhere, though its start is known to mean this plugin. */
export function isLost({ lead, path }: SpeltPath, section: Section, tree: Tree, plugin: Plugin): boolean {
  const exists = (each: string): boolean => !!tree.kindOf(within(plugin.root, each));
  if (!/\w\.\w+$/.test(path) || exists(path)) return false;
  if (lead.includes('.claude/')) return true;
  if (!lead) {
    const [top = ''] = path.split('/');
    if (NOT_READ.has(top) || !exists(top) || !isInOwnFolder(path, section, tree, plugin)) return false;
    // A bare path may start from any folder of the plugin.
    return !liesBelow(tree, plugin.root, path);
  }
  // A stand-in may be for any plugin, so the other paths written so must hold here.
  const { named, found } = talliesAround(section, tree, plugin)(lead);
  return found.length * 2 >= named || (named === 1 && path.includes('/') && exists(posix.dirname(path)));
}

/** The page gives the variable a value of its own. */
export function isAssignedIn(page: Document, lead: string): boolean {
  return assignedIn(page).has(/^\$\{?(\w+)/.exec(lead)?.[1] ?? '');
}

const assignedIn = memoize(({ text }: Document) => new Set(Array.from(matchesOf(text, ASSIGNED), ([, name]) => name)));

/**
 * A bare path may be the user's. It is the plugin's if that has most files that the section, its agents and its commands
 * name in that folder, or has one there of a like name that nothing uses. Outside scripts/, two of its type must exist.
 */
export function isInOwnFolder(path: string, section: Section, tree: Tree, plugin: Plugin): boolean {
  const isScript = path.startsWith('scripts/');
  const folder = isScript ? 'scripts' : posix.dirname(path);
  const names = tree.listFolder(within(plugin.root, folder));
  if (!names) return false;
  const { named, found } = talliesAround(section, tree, plugin)(folder);
  const isOfItsType = (file: string): boolean => posix.extname(file) === posix.extname(path);
  if (!isScript && found.filter(isOfItsType).length < 2) return false;
  if (found.length * 2 >= named) return true;
  const wordsOf = (file: string): string[] => posix.parse(file).name.split(/[-_.]/).map(stemOf);
  const isLike = (name: string): boolean =>
    isOfItsType(name) && wordsOf(path).every((word) => wordsOf(name).includes(word));
  return (
    folder === posix.dirname(path) &&
    names.some((name) => isLike(name) && !PATTERN.test(name) && !isUsed(`${folder}/${name}`, tree, plugin))
  );
}

/** A text, a config or another script names it. */
function isUsed(path: string, tree: Tree, plugin: Plugin): boolean {
  const configs = (Object.keys(CONFIG_FILES) as ConfigKey[]).flatMap((key) => configsOf(tree, plugin, key));
  return [
    ...textsOf(tree, plugin),
    ...configs.map(({ file }) => ({ text: tree.readOutside(file) })),
    ...[...pluginBundleAt(tree, plugin.root).files.values()].filter((file) => file.path !== path),
  ].some(({ text }) => text?.includes(posix.basename(path)));
}

/** Over the plugin's texts and a section, which may be in none of them. */
const talliesAround = memoizeWith((section: Section, tree: Tree, plugin: Plugin): ((start: string) => Tally) => {
  const { paths, found } = writtenIn(tree, plugin);
  const own = byStart([...speltPathsIn(section.text, plugin), ...barePathsOf(section)]);
  const tallies = new Map<string, Tally>();
  const existing = (all: Iterable<string>): string[] =>
    [...all].filter((path) => tree.kindOf(within(plugin.root, path)));
  return (start) =>
    remembered(tallies, start, () => {
      const shared = paths.get(start) ?? new Set<string>();
      const more = [...(own.get(start) ?? [])].filter((path) => !shared.has(path));
      return {
        named: shared.size + more.length,
        found: [...remembered(found, start, () => existing(shared)), ...existing(more)],
      };
    });
});

/** `found` is filled as it is asked for. In a skill a bare path starts from the skill. */
const writtenIn = memoizeWith((tree: Tree, plugin: Plugin) => ({
  paths: byStart(
    textsOf(tree, plugin).flatMap(({ file, text }) => [
      ...speltPathsIn(text, plugin),
      ...(file.endsWith('/SKILL.md') ? [] : barePathsIn(text)),
    ]),
  ),
  found: new Map<string, string[]>(),
}));

/** Each path under its stand-in, and a bare one under each folder on its way. */
function byStart(paths: readonly SpeltPath[]): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const { lead, path } of paths)
    for (const start of lead ? [lead] : Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index)))
      remembered(groups, start, () => new Set<string>()).add(path);
  return groups;
}

export const barePathsOf = memoize(({ text }: Section): readonly SpeltPath[] => barePathsIn(text));

function barePathsIn(text: string): SpeltPath[] {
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
