// A plugin's skills, agents and commands that lie where Claude Code does not look.
import { posix } from 'node:path';
import { calledIn, prefixedIn, type NameMention } from '../../measures/names/mentions.js';
import { within } from '../../plugins/files.js';
import { findNamed } from '../../plugins/names.js';
import type { Package } from '../../plugins/package.js';
import { PAGE_KEYS, pagesAt, pagesOf, readPage, type Page } from '../../plugins/parts.js';
import { followedPaths, hasDeadPath, type Plugin } from '../../plugins/plugin.js';
import { isSkill, skillPlacesOf } from '../../plugins/skills.js';
import { readmeOf, textsOf } from '../../plugins/texts.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import type { Tree } from '../../skill/source.js';
import { counted } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { onFile } from './package-rule.js';

/** Not `SKILL.md.off` or `SKILL.template.md`, which are named so on purpose. */
const MAY_BE_SKILL_FILE = /^[^._][^.]*\.md$|^skills?(?:\.md)?(?:\.(?:md|mdx|markdown|txt))?$/i;

/** Where they end up after a move, or after a project's own setup is made a plugin. */
const STRAY_FOLDERS = {
  agent: ['agent', 'subagents', 'sub-agents', 'src/agents', '.claude/agents'],
  command: ['command', 'cmds', 'slash-commands', 'src/commands', '.claude/commands'],
};

/** One that a text reads by its path needs no loading, and one that the manifest lists is another rule's finding. */
export function* looseSkills(pack: Package, plugins: readonly Plugin[]): Generator<PackageFinding> {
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
export function* misnamedSkills(pack: Package, plugin: Plugin): Generator<PackageFinding> {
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

export function* unloadedPages(
  pack: Package,
  plugins: readonly Plugin[],
  kind: Page['kind'],
): Generator<PackageFinding> {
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
    yield onFile(
      pack,
      file,
      `The manifest lists its ${key} and not this one, so Claude Code does not load it.`,
      `Add it to "${key}".`,
      plugins.some((plugin) => isCalled(tree, plugin, file)) ? 'warning' : 'info',
    );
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
