// Which skills a plugin really loads.
import type { Tree } from '../skill/source.js';
import { stepsBetween, within } from './files.js';
import { CLAUDE } from './formats.js';
import { declared, followedPaths, type Plugin } from './plugin.js';

/** The folders in which the host looks for the plugin's skills. */
export function skillPlacesOf(tree: Tree, plugin: Plugin): string[] {
  const { format, root, listing } = plugin;
  const usual = within(root, 'skills');
  if (format.listedSkills === 'ignored') return [usual];
  const listed = followedPaths(plugin, 'skills');
  if (format.listedSkills === 'replace') return listed.length > 0 ? listed : [usual];
  const given = declared(plugin, 'skills');
  if (given.length === 0) return [tree.kindOf(usual) || !isSkill(tree, root) ? usual : root];
  // Entries that share the marketplace's own folder would otherwise each get all of its skills.
  const isWholeSet =
    listing?.marketplace.folder === root &&
    given.some(({ file }) => file === listing.marketplace.file) &&
    listed.some((folder) => (folder === root ? isSkill(tree, root) : tree.kindOf(folder)));
  return isWholeSet ? listed : [...new Set([usual, ...listed])];
}

export function findsSkill(tree: Tree, plugin: Plugin, folder: string): boolean {
  return skillPlacesOf(tree, plugin).some((place) => {
    const depth = stepsBetween(place, folder)?.length ?? Infinity;
    return depth === 0 || (depth <= plugin.format.depth && !hidesThoseBelow(tree, plugin, place));
  });
}

/** The folders of the skills that lie directly in those places, which is all of them for Claude Code. */
export function skillFoldersOf(tree: Tree, plugin: Plugin): string[] {
  const folders = skillPlacesOf(tree, plugin).flatMap((place) =>
    hidesThoseBelow(tree, plugin, place) ? place : (tree.listFolder(place) ?? []).map((name) => within(place, name)),
  );
  return [...new Set(folders)].filter((folder) => isSkill(tree, folder));
}

export function isSkill(tree: Tree, folder: string): boolean {
  return ['SKILL.md', 'skill.md', 'Skill.md', 'SKILL.MD'].some((name) => tree.kindOf(within(folder, name)) === 'file');
}

function hidesThoseBelow(tree: Tree, { format }: Plugin, place: string): boolean {
  return format === CLAUDE && isSkill(tree, place);
}
