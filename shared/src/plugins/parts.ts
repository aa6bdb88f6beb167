// The agents, commands, hooks and servers of a Claude Code plugin.
import { parseSkill, type Skill } from '../skill/skill.js';
import type { Tree } from '../skill/source.js';
import { entriesOf, itemsOf, nodeAt, stringAt, type JsonNode, type JsonString } from '../text/json.js';
import { recent } from '../text/memo.js';
import { jsonAt, within, type JsonFile } from './files.js';
import { declared, followedPaths, type Declared, type Plugin } from './plugin.js';

/** An agent or a command. */
export interface Page {
  readonly kind: 'agent' | 'command';
  readonly file: string;
  /** The folders on the way to it, which are part of its name. */
  readonly folders: readonly string[];
}

export const PAGE_KEYS = { agent: 'agents', command: 'commands' } as const;
export const CONFIG_FILES = {
  hooks: 'hooks/hooks.json',
  mcpServers: '.mcp.json',
  lspServers: '.lsp.json',
  monitors: 'monitors/monitors.json',
} as const;
export type ConfigKey = keyof typeof CONFIG_FILES;

/** Also ends a loop of links. */
const DEEPEST_PAGE = 4;

/** Those that the manifest lists, or else those in the usual folder. */
export function pagesOf(tree: Tree, plugin: Plugin, kind: Page['kind']): Page[] {
  const key = PAGE_KEYS[kind];
  const places = declared(plugin, key).length > 0 ? followedPaths(plugin, key) : [within(plugin.root, key)];
  const inline = inlineCommandsOf(plugin).flatMap(({ source }) =>
    kind === 'command' && source ? within(plugin.root, source) : [],
  );
  return [...places, ...inline].flatMap((place) => pagesAt(tree, place, kind));
}

export function pagesAt(tree: Tree, place: string, kind: Page['kind'], folders?: readonly string[]): Page[] {
  if (tree.kindOf(place) === 'file')
    return place.endsWith('.md') ? [{ kind, file: place, folders: folders?.slice(0, -1) ?? [] }] : [];
  if ((folders?.length ?? 0) > DEEPEST_PAGE) return [];
  return (tree.listFolder(place) ?? []).flatMap((name) =>
    pagesAt(tree, within(place, name), kind, [...(folders ?? []), name]),
  );
}

/** `commands` may map names to files or to their text. */
export function inlineCommandsOf(plugin: Plugin): (Declared<JsonString> & { source: string | undefined })[] {
  return declared(plugin, 'commands').flatMap(({ file, node }) =>
    entriesOf(node).map(({ key, value }) => ({ file, node: key, source: stringAt(value, 'source') })),
  );
}

/** A page has the form of a skill. */
export function readPage(tree: Tree, file: string): Skill {
  return parsedPage(tree.readOutside(file) ?? '');
}

const parsedPage = recent((text: string) => parseSkill({ text }), 128);

/** The usual file, and those that the manifest adds to it. Its monitors replace the usual ones. */
export function configFilesOf(tree: Tree, plugin: Plugin, key: ConfigKey): JsonFile[] {
  const isReplaced = key === 'monitors' && declared(plugin, key).length > 0;
  const files = new Set([
    ...(isReplaced ? [] : [within(plugin.root, CONFIG_FILES[key])]),
    ...followedPaths(plugin, key),
  ]);
  return [...files].flatMap((file) => (file.endsWith('.json') ? (jsonAt(tree, file) ?? []) : []));
}

/** Each object of events or of servers, from a file that parses or from the manifest, out of its wrapper. */
export function configsOf(tree: Tree, plugin: Plugin, key: ConfigKey): Declared[] {
  const inFiles = configFilesOf(tree, plugin, key).flatMap(({ file, root, error }) =>
    root && !error ? { file, node: root } : [],
  );
  const unwrapped = (node: JsonNode): JsonNode => nodeAt(node, key) ?? node;
  return [...inFiles, ...declared(plugin, key).filter(({ node }) => node.type === 'object')].map(({ file, node }) => ({
    file,
    node: unwrapped(node),
  }));
}

export function monitorsOf(tree: Tree, plugin: Plugin): Declared[] {
  return configsOf(tree, plugin, 'monitors').flatMap(({ file, node }) =>
    itemsOf(node).map((each) => ({ file, node: each })),
  );
}

/** Nothing when some of them are in a file that is not read: one that does not parse, or a packed server. */
export function serverNamesOf(tree: Tree, plugin: Plugin): string[] | undefined {
  const isUnread =
    configFilesOf(tree, plugin, 'mcpServers').some(({ error }) => error) ||
    declared(plugin, 'mcpServers').some(({ node }) => node.type === 'string' && !String(node.value).endsWith('.json'));
  return isUnread
    ? undefined
    : configsOf(tree, plugin, 'mcpServers').flatMap(({ node }) => entriesOf(node).map(({ key }) => key.value));
}
