import { posix } from 'node:path';
import { calledIn, prefixedIn, type NameMention } from '../../measures/names/mentions.js';
import { jsonAt, within } from '../../plugins/files.js';
import { BARE_MANIFEST } from '../../plugins/formats.js';
import { findNamed } from '../../plugins/names.js';
import { claudePluginsOf, documentAt, type Package } from '../../plugins/package.js';
import {
  CONFIG_FILES,
  configFilesOf,
  PAGE_KEYS,
  pagesAt,
  pagesOf,
  readPage,
  type ConfigKey,
  type Page,
} from '../../plugins/parts.js';
import { declared, followedPaths, hasDeadPath, type Plugin } from '../../plugins/plugin.js';
import { isSkill, skillPlacesOf } from '../../plugins/skills.js';
import { readmeOf, textsOf } from '../../plugins/texts.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { entriesOf, isString, nodeAt, spanOf, type JsonNode } from '../../text/json.js';
import { advised, counted } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { inPlugin, MANIFEST_DOCS, PILOT } from './examples.js';
import { packageRule, writing } from './package-rule.js';

const WRONG_CONFIGS: readonly (readonly [ConfigKey, readonly string[]])[] = [
  ['hooks', ['.claude-plugin/hooks/hooks.json', '.claude-plugin/hooks.json', 'hooks.json', 'hooks/hook.json']],
  ['mcpServers', ['.claude-plugin/.mcp.json', '.claude-plugin/mcp.json', 'mcp.json']],
  ['lspServers', ['.claude-plugin/.lsp.json']],
  ['monitors', ['.claude-plugin/monitors/monitors.json', '.claude-plugin/monitors.json', 'monitors/monitor.json']],
];

/** Not `SKILL.md.off` or `SKILL.template.md`, which are named so on purpose. */
const MAY_BE_SKILL_FILE = /^[^._][^.]*\.md$|^skills?(?:\.md)?(?:\.(?:md|mdx|markdown|txt))?$/i;

/** Where they end up after a move, or after a project's own setup is made a plugin. */
const STRAY_FOLDERS = {
  agent: ['agent', 'subagents', 'sub-agents', 'src/agents', '.claude/agents'],
  command: ['command', 'cmds', 'slash-commands', 'src/commands', '.claude/commands'],
};

export const misplacedPluginPart = packageRule({
  id: 'misplaced-plugin-part',
  severity: 'warning',
  docs: {
    summary: "A plugin's skills, agents, commands, hooks or servers lie where Claude Code does not load them.",
    why: "Only the manifest goes in `.claude-plugin`; the parts lie beside that folder. A manifest's `agents` or `commands` replaces the usual folder, so a page that it does not list is info, unless the plugin's texts call it. A folder such as `.claude/agents` is reported where the plugin loads no agent and calls one that lies there. So is a loose `skills/NAME.md` that a text calls by that name, and a skill's folder whose SKILL.md has another name. Hooks and servers are also lost under a misspelt key of the manifest, and in a `plugin.json` that lies outside `.claude-plugin`. A file that declares none is left alone.",
    bad: inPlugin({ '.claude-plugin/agents/pilot.md': PILOT }),
    good: inPlugin({ 'agents/pilot.md': PILOT }),
    source: MANIFEST_DOCS,
  },
  *checkPackage(pack, wants) {
    const plugins = wants('claude-code') ? claudePluginsOf(pack) : [];
    if (plugins.length === 0) return;
    for (const kind of ['agent', 'command'] as const) yield* unloadedPages(pack, plugins, kind);
    yield* looseSkills(pack, plugins);
    for (const plugin of plugins) yield* misnamedSkills(pack, plugin);
    for (const [key, places] of WRONG_CONFIGS) {
      if (plugins.some((plugin) => declared(plugin, key).length + configFilesOf(pack.tree, plugin, key).length > 0))
        continue;
      yield* unreadKeys(pack, plugins, key);
      // In the open it may be there for another host.
      for (const place of places.filter((each) => each.startsWith('.') || pack.plugins.length === plugins.length))
        if (declaresAny(pack.tree, within(pack.root, place), key))
          yield onFile(
            pack,
            within(pack.root, place),
            `Claude Code does not read ${place}.`,
            `Move it to ${CONFIG_FILES[key]} in the plugin's folder.`,
          );
    }
  },
});

/** Nothing is lost with an empty stub. A file that does not parse may hold anything. */
function declaresAny(tree: Tree, file: string, key: ConfigKey): boolean {
  const json = tree.kindOf(file) === 'file' ? jsonAt(tree, file) : undefined;
  return !!json?.root && (!!json.error || isFilled(nodeAt(json.root, key) ?? json.root));
}

function isFilled(node: JsonNode): boolean {
  const values = node.type === 'object' ? entriesOf(node).map(({ value }) => value) : (node.children ?? []);
  return values.some(({ children }) => children?.length !== 0);
}

/** The key is misspelt, or stands in a manifest that is out of place and no other host's. */
function* unreadKeys(pack: Package, plugins: readonly Plugin[], wanted: ConfigKey): Generator<PackageFinding> {
  const own = plugins[0]?.manifest;
  const manifest =
    own ?? (pack.plugins.length === plugins.length ? jsonAt(pack.tree, within(pack.root, BARE_MANIFEST)) : undefined);
  if (!manifest) return;
  const stemOf = (key: string): string => key.toLowerCase().replace(/\b-\b|\B_|s$/g, '');
  for (const { key, value } of entriesOf(manifest.root)) {
    if (stemOf(key.value) !== stemOf(wanted)) continue;
    if (!(isString(value) ? pack.tree.kindOf(within(pack.root, value.value)) : isFilled(value))) continue;
    const at = spanOf(key);
    const words = own
      ? advised(`Claude Code ignores "${key.value}", and loads nothing from it.`, `Write "${wanted}".`)
      : advised(
          `Claude Code does not read a plugin.json here, so its "${key.value}" are lost.`,
          'Move it into .claude-plugin/.',
        );
    yield { file: manifest.file, at, hosts: ['claude-code'], ...words, fixes: own && writing(at, `"${wanted}"`) };
  }
}

/** One that a text reads by its path needs no loading, and one that the manifest lists is another rule's finding. */
function* looseSkills(pack: Package, plugins: readonly Plugin[]): Generator<PackageFinding> {
  const { tree, root } = pack;
  for (const page of tree.listFolder(within(root, 'skills'))?.filter((each) => each.endsWith('.md')) ?? []) {
    const [file, name] = [within(root, `skills/${page}`), posix.basename(page, '.md')];
    const isLost = (plugin: Plugin): boolean =>
      isCalled(tree, plugin, file, name) &&
      !followedPaths(plugin, 'skills').includes(file) &&
      !textsOf(tree, plugin).some(({ text }) => text.includes(page));
    if (fieldOf(readPage(tree, file).frontmatter, 'description') && plugins.some(isLost))
      yield onFile(
        pack,
        file,
        `The plugin calls "${name}", but Claude Code loads no skill from a loose file.`,
        `Move it to skills/${name}/SKILL.md.`,
      );
  }
}

/** A file with a skill's frontmatter in a folder with no SKILL.md, unless a text reads it by its path. */
function* misnamedSkills(pack: Package, plugin: Plugin): Generator<PackageFinding> {
  const { tree } = pack;
  for (const place of skillPlacesOf(tree, plugin).filter((each) => !isSkill(tree, each)))
    for (const name of tree.listFolder(place)?.filter((each) => !/^[._]/.test(each)) ?? []) {
      const folder = within(place, name);
      const inside = isSkill(tree, folder) ? [] : (tree.listFolder(folder) ?? []);
      if (inside.some((each) => isSkill(tree, within(folder, each)))) continue;
      const fieldIn = (page: string, key: string): string | undefined =>
        textOf(readPage(tree, within(folder, page)).frontmatter, key);
      const pages = inside.filter((each) => MAY_BE_SKILL_FILE.test(each) && fieldIn(each, 'description'));
      const page = pages.find(
        (each) =>
          /^skills?(?:\.|$)/i.test(each) ||
          (each === `${name}.md` && fieldIn(each, 'name')) ||
          fieldIn(each, 'name') === name,
      );
      if (!page || textsOf(tree, plugin).some(({ text }) => text.includes(`${name}/${page}`))) continue;
      const problem = `This folder has no SKILL.md, so Claude Code loads no skill from ${page}.`;
      yield onFile(pack, within(folder, page), problem, 'Rename it to SKILL.md.');
    }
}

function* unloadedPages(pack: Package, plugins: readonly Plugin[], kind: Page['kind']): Generator<PackageFinding> {
  const { tree, root } = pack;
  const key = PAGE_KEYS[kind];
  if (plugins.some((plugin) => hasDeadPath(tree, plugin, key))) return;
  const loaded = new Set(plugins.flatMap((plugin) => pagesOf(tree, plugin, kind)).map(({ file }) => file));
  // A copy of a page that loads is no loss.
  const names = new Set([...loaded].map((file) => posix.basename(file)));
  const unloadedIn = (folder: string): Page[] =>
    pagesAt(tree, within(root, folder), kind).filter(
      ({ file }) => !names.has(posix.basename(file)) && !/^readme\b/i.test(posix.basename(file)),
    );
  const isMeant = (folder: string, { file }: Page): boolean =>
    folder === `.claude-plugin/${key}` ||
    (!!fieldOf(readPage(tree, file).frontmatter, 'description') &&
      (!folder.includes('/') || plugins.some((plugin) => isCalled(tree, plugin, file))));
  for (const folder of [`.claude-plugin/${key}`, ...(loaded.size === 0 ? STRAY_FOLDERS[kind] : [])]) {
    const unloaded = unloadedIn(folder);
    const pages = unloaded.some((page) => isMeant(folder, page)) ? unloaded : [];
    if (pages[0])
      yield onFile(
        pack,
        pages[0].file,
        `Claude Code does not load the ${counted(pages.length, kind)} in ${folder}/.`,
        `Move that folder to ${key}/ in the plugin's folder.`,
      );
  }
  for (const { file } of unloadedIn(key).filter(
    (page) => kind === 'command' || readPage(tree, page.file).frontmatter.open,
  ))
    yield {
      ...onFile(
        pack,
        file,
        `The manifest lists its ${key} and not this one, so Claude Code does not load it.`,
        `Add it to "${key}".`,
      ),
      severity: plugins.some((plugin) => isCalled(tree, plugin, file)) ? 'warning' : 'info',
    };
}

function isCalled(tree: Tree, plugin: Plugin, file: string, calledAs?: string): boolean {
  const name = calledAs ?? textOf(readPage(tree, file).frontmatter, 'name') ?? posix.basename(file, '.md');
  if (findNamed(tree, plugin, name)) return false;
  const isItsCall = (call: NameMention): boolean => call.name === name && (call.prefix ?? plugin.name) === plugin.name;
  return (
    prefixedIn(readmeOf(tree, plugin), plugin.name).some(isItsCall) ||
    textsOf(tree, plugin).some(({ text }) => text.includes(name) && calledIn(text).some(isItsCall))
  );
}

function onFile(pack: Package, file: string, problem: string, advice: string): PackageFinding {
  return { file, at: firstLineOf(documentAt(pack, file)), hosts: ['claude-code'], ...advised(problem, advice) };
}
