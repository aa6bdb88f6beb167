// The names that a plugin may call without having them.
import { isMadeLater } from '../references/made-later.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { within } from '../../plugins/files.js';
import { sourcesOf } from '../../plugins/package.js';
import type { Plugin } from '../../plugins/plugin.js';
import type { Tree } from '../../skill/source.js';
import { stringAt } from '../../text/json.js';
import { setOf } from '../../text/sets.js';

/** Commands that are part of the program. The skills that come with it are meant to be replaceable, and are left out. */
export const BUILT_IN_COMMANDS = setOf(`
  add-dir agents branch btw bug chrome clear color compact config context copy cost desktop diff doctor effort exit export
  fast feedback help hooks ide init insights install-github-app keybindings login logout mcp memory model output-style
  permissions plan plugin privacy-settings quit release-notes reload-plugins remote-control rename resume rewind sandbox
  settings skills stats status statusline tasks terminal-setup theme todos upgrade usage vim voice`);

/** The agents and skills that come with Claude Code, and the commonest from its makers' marketplace. */
const STOCK = setOf(`
  general-purpose general explore bash fork claude statusline-setup claude-code-guide review code-review security-review
  simplify debug batch loop schedule verify run deep-research update-config claude-api claude-in-chrome
  frontend-design skill-creator code-simplifier`);

export function isStock(name: string): boolean {
  return STOCK.has(name.toLowerCase()) || BUILT_IN_COMMANDS.has(name.toLowerCase());
}

/** It comes with Claude Code, or lies in another plugin of the marketplace or in the project's own folder. */
export function isForeign(tree: Tree, plugin: Plugin, name: string): boolean {
  if (isStock(name)) return true;
  if (plugin.listing?.marketplace.entries.some(({ node }) => stringAt(node, 'name') === name)) return true;
  return [`agents/${name}.md`, `commands/${name}.md`, `skills/${name}`].some((path) => liesNearby(tree, plugin, path));
}

/** A skill's file is often named from that skill's folder, by whoever reads it. */
export function liesInSkillNearby(tree: Tree, { root, listing }: Plugin, path: string): boolean {
  return [root, ...(listing ? [listing.marketplace.folder, ...sourcesOf(listing.marketplace)] : [])].some(
    (folder) =>
      tree.kindOf(within(folder, path)) ??
      tree.listFolder(within(folder, 'skills'))?.some((name) => tree.kindOf(within(folder, `skills/${name}/${path}`))),
  );
}

/** Git ignores the folder of a skill of that name, or one of the plugin's scripts writes it. */
export function isMadeOnInstall(tree: Tree, { root, listing }: Plugin, name: string): boolean {
  const own = `skills/${name}`;
  const ignored = [root, listing?.marketplace.folder ?? root].flatMap(
    (folder) => tree.readOutside(within(folder, '.gitignore'))?.split('\n') ?? [],
  );
  if (ignored.some((line) => !/^[!#]/.test(line) && line.replace(/[/*\s]{1,5}$/, '').endsWith(own))) return true;
  const bundle = pluginBundleAt(tree, root);
  return isMadeLater(`${own}/SKILL.md`, bundle) && [...bundle.files.values()].some(({ text }) => text?.includes(own));
}

/** The path holds from another plugin of the marketplace, or from the project's own folder. */
export function liesNearby(tree: Tree, { root, listing }: Plugin, path: string): boolean {
  const others = listing ? [...sourcesOf(listing.marketplace), within(listing.marketplace.folder, '.claude')] : [];
  return [...others, within(root, '.claude')].some((folder) => folder !== root && tree.kindOf(within(folder, path)));
}
