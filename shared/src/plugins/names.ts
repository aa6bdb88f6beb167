// What a Claude Code plugin offers under its prefix.
import { posix } from 'node:path';
import { textOf } from '../skill/frontmatter.js';
import type { Tree } from '../skill/source.js';
import { stringAt } from '../text/json.js';
import { within } from './files.js';
import { CLAUDE } from './formats.js';
import { inlineCommandsOf, pagesOf, readPage, type Page } from './parts.js';
import { pluginsAt, type Plugin } from './plugin.js';
import { skillFoldersOf } from './skills.js';

export interface Named {
  readonly kind: 'skill' | Page['kind'];
  /** Without the plugin's prefix. */
  readonly name: string;
  readonly file: string;
  /** It is known by this name too, but is offered under another. */
  readonly isAlias?: true;
}

/** Lazy, and what needs no file to be read comes first: most look-ups end there. */
export function* namedIn(tree: Tree, plugin: Plugin): Generator<Named> {
  const skills = skillFoldersOf(tree, plugin).map((folder) => ({
    name: posix.basename(folder),
    file: within(folder, 'SKILL.md'),
  }));
  for (const skill of skills) yield { kind: 'skill', ...skill };
  const commands = pagesOf(tree, plugin, 'command');
  for (const page of commands) yield* namesOfPage(page, posix.basename(page.file, '.md'));
  for (const { file, node } of inlineCommandsOf(plugin)) yield { kind: 'command', name: node.value, file };

  const ownName = (file: string): string | undefined =>
    textOf(readPage(tree, file).frontmatter, 'name')?.replace(`${plugin.name}:`, '');
  for (const page of pagesOf(tree, plugin, 'agent'))
    yield* namesOfPage(page, ownName(page.file) ?? posix.basename(page.file, '.md'));
  for (const { kind, file } of [...skills.map((skill) => ({ ...skill, kind: 'skill' as const })), ...commands]) {
    const name = ownName(file);
    if (name) yield { kind, name, file, isAlias: true };
  }
}

export function findNamed(tree: Tree, plugin: Plugin, name: string, kind?: Named['kind']): Named | undefined {
  for (const named of namedIn(tree, plugin))
    if (named.name === name && (kind ?? named.kind) === named.kind) return named;
  return undefined;
}

export function isWorkflow(tree: Tree, { root }: Plugin, name: string): boolean {
  return !!tree.listFolder(within(root, 'workflows'))?.some((file) => file.replace(/\.[cm]?js$/, '') === name);
}

/** Another plugin of the same marketplace, where that lies in the repository. */
export function siblingNamed(tree: Tree, { listing }: Plugin, name: string): Plugin | undefined {
  const folder = listing?.marketplace.entries.find(({ node }) => stringAt(node, 'name') === name)?.source?.folder;
  if (!listing || folder === undefined || !tree.listFolder(folder)?.length) return undefined;
  return pluginsAt(tree, folder, [listing.marketplace], [CLAUDE]).find((plugin) => plugin.name === name);
}

function* namesOfPage({ kind, file, folders }: Page, name: string): Generator<Named> {
  yield { kind, file, name: [...folders, name].join(':') };
  if (folders.length > 0) yield { kind, file, name, isAlias: true };
}
