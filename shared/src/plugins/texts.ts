// What a Claude Code plugin tells the model.
import type { Tree } from '../skill/source.js';
import { memoizeWith } from '../text/memo.js';
import { within } from './files.js';
import { pagesOf, type Page } from './parts.js';
import type { Plugin } from './plugin.js';
import { skillFoldersOf } from './skills.js';

export function agentsAndCommandsOf(tree: Tree, plugin: Plugin): Page[] {
  return [...pagesOf(tree, plugin, 'agent'), ...pagesOf(tree, plugin, 'command')];
}

export function readmeOf(tree: Tree, { root }: Plugin): string {
  return tree.readOutside(within(root, 'README.md')) ?? '';
}

/** Its skills, agents and commands. Each becomes a dependency, so a skill asks only once it has a suspicion. */
export const textsOf = memoizeWith((tree: Tree, plugin: Plugin): readonly { file: string; text: string }[] =>
  [
    ...skillFoldersOf(tree, plugin).map((folder) => within(folder, 'SKILL.md')),
    ...agentsAndCommandsOf(tree, plugin).map(({ file }) => file),
  ].map((file) => ({ file, text: tree.readOutside(file) ?? '' })),
);
