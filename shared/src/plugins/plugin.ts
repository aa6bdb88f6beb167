// Which plugins a folder is, as each host reads it.
import { posix } from 'node:path';
import type { Tree } from '../skill/source.js';
import { isString, itemsOf, nodeAt, stringAt, type JsonNode, type JsonString } from '../text/json.js';
import { jsonAt, within, type JsonFile } from './files.js';
import { BARE_MANIFEST, CLAUDE, FORMATS, MANIFEST_PATHS, PORTABLE, type Format } from './formats.js';
import type { Entry, Marketplace } from './marketplace.js';

export interface Plugin {
  readonly format: Format;
  readonly root: string;
  /** The prefix of its skills, commands and agents. */
  readonly name: string;
  readonly manifest: JsonFile | undefined;
  /** The manifest was written for another host. */
  readonly isBorrowed: boolean;
  /** Where a marketplace lists it. Only Claude Code's entries add to the manifest, or stand for it. */
  readonly listing: { readonly marketplace: Marketplace; readonly entry: Entry } | undefined;
}

/** A value in a manifest or in a marketplace's entry. */
export interface Declared<Node extends JsonNode = JsonNode> {
  readonly file: string;
  readonly node: Node;
}

export const PATH_KEYS = [
  'skills',
  'commands',
  'agents',
  'hooks',
  'mcpServers',
  'lspServers',
  'outputStyles',
  'workflows',
  'themes',
  'monitors',
] as const;
export type PathKey = (typeof PATH_KEYS)[number];

/** Themes and monitors belong under `experimental`, and still load without it. */
export function itemsUnder(object: JsonNode | undefined, key: PathKey | 'dependencies'): JsonNode[] {
  const isExperimental = key === 'themes' || key === 'monitors';
  return itemsOf((isExperimental ? nodeAt(object, 'experimental', key) : undefined) ?? nodeAt(object, key));
}

/** `marketplaces` are Claude Code's, at and above the folder. Several entries may share one folder. */
export function pluginsAt(
  tree: Tree,
  root: string,
  marketplaces: readonly Marketplace[],
  formats: readonly Format[] = FORMATS,
): Plugin[] {
  const listings = marketplaces.flatMap((marketplace) =>
    marketplace.entries.filter(({ source }) => source?.folder === root).map((entry) => ({ marketplace, entry })),
  );
  const plugins: Plugin[] = [];
  for (const format of formats) {
    if (plugins.some((plugin) => plugin.format.host === format.host)) continue;
    const first = (paths: readonly string[]): JsonFile | undefined => {
      for (const path of paths) {
        const json = jsonAt(tree, within(root, path));
        if (json && (path !== BARE_MANIFEST || isMeantFor(format, json, listings.length > 0, tree))) return json;
      }
      return undefined;
    };
    const own = first(format.manifests);
    const manifest = own ?? first(format.borrowed);
    for (const listing of format === CLAUDE && listings.length > 0 ? listings : manifest ? [undefined] : []) {
      const name = stringAt(manifest?.root, 'name') ?? stringAt(listing?.entry.node, 'name') ?? posix.basename(root);
      plugins.push({ format, root, name, manifest, isBorrowed: manifest !== own, listing });
    }
  }
  return plugins;
}

/** A plugin.json in the open may be some other tool's, one for Claude Code that is out of place, or that of the folder above. */
function isMeantFor(format: Format, { root, file }: JsonFile, isListedForClaude: boolean, tree: Tree): boolean {
  if (MANIFEST_PATHS.some((path) => path !== BARE_MANIFEST && file.endsWith(`/${path}`))) return false;
  if (stringAt(root, '$schema')?.includes('agent-plugins.org')) return true;
  if (format === PORTABLE || isListedForClaude || stringAt(root, 'name') === undefined) return false;
  return itemsOf(nodeAt(root, 'skills')).every(isString) && tree.kindOf(within(file, '../skills')) === 'folder';
}

/** What the manifest gives for a key, then what the entry gives. The items of a list come one by one. */
export function declared({ manifest, listing }: Plugin, key: PathKey | 'dependencies'): Declared[] {
  const itemsIn = (file: string, object: JsonNode | undefined): Declared[] =>
    itemsUnder(object, key).map((node) => ({ file, node }));
  return [
    ...(manifest ? itemsIn(manifest.file, manifest.root) : []),
    ...(listing ? itemsIn(listing.marketplace.file, listing.entry.node) : []),
  ];
}

export function declaredPaths(plugin: Plugin, key: PathKey): Declared<JsonString>[] {
  return declared(plugin, key).flatMap(({ file, node }) =>
    isString(node) && !node.value.includes('://') ? { file, node } : [],
  );
}

export function climbs(path: string): boolean {
  return path.split('/').includes('..');
}

export function isBare(path: string): boolean {
  return path !== '.' && !path.startsWith('./');
}

/** One of these keys gives a path that leads nowhere. That is then the cause of whatever else is amiss with those parts. */
export function hasDeadPath(tree: Tree, plugin: Plugin, ...keys: readonly PathKey[]): boolean {
  return keys.some((key) =>
    declaredPaths(plugin, key).some(({ node: { value } }) => climbs(value) || !tree.kindOf(within(plugin.root, value))),
  );
}

/** Where the paths that the host follows lead, whether or not anything is there. */
export function followedPaths(plugin: Plugin, key: PathKey): string[] {
  return declaredPaths(plugin, key).flatMap(({ node: { value } }) =>
    climbs(value) || (isBare(value) && plugin.format.barePath === 'ignored') ? [] : within(plugin.root, value),
  );
}
