// What a folder ships besides skills: the subject of the findings that belong to no one skill.
import { posix } from 'node:path';
import { looseDocument, type Document } from '../skill/document.js';
import type { Tree } from '../skill/source.js';
import { memoize, remembered, type Memoized } from '../text/memo.js';
import { foldersUp, stepsBetween, within } from './files.js';
import { CLAUDE, CLAUDE_MANIFEST, FORMATS } from './formats.js';
import { marketplaceAt, type Marketplace } from './marketplace.js';
import { pluginsAt, type Plugin } from './plugin.js';
import { claudeMarketplacesIn } from './shipping.js';
import { isSkill } from './skills.js';

export interface Package extends Memoized {
  readonly tree: Tree;
  readonly root: string;
  readonly repository: string | undefined;
  /** Those that the folder is, without what one host borrows from another. */
  readonly plugins: readonly Plugin[];
  readonly marketplaces: readonly Marketplace[];
  /** The folders, this one or above it, of the plugins that a marketplace further up lists. */
  readonly listedAround: readonly string[];
  /** Where the folder holds skills: the symbolic links in it that lead nowhere. */
  readonly deadLinks: readonly { readonly file: string; readonly target: string }[];
}

export function packageAt(
  tree: Tree,
  root: string,
  repository: string | undefined,
  deadLinks: Package['deadLinks'] = [],
): Package {
  const above = claudeMarketplacesIn(tree, foldersUp(root, repository));
  const plugins = pluginsAt(tree, root, above).filter(({ isBorrowed }) => !isBorrowed);
  const marketplaces = FORMATS.flatMap((format) => marketplaceAt(tree, root, format) ?? []);
  const listedAround = above.flatMap((marketplace) =>
    sourcesOf(marketplace).filter((folder) => folder !== marketplace.folder && stepsBetween(folder, root)),
  );
  return { tree, root, repository, plugins, marketplaces, listedAround, deadLinks, memo: [] };
}

/** Only these have agents, commands and hooks that we know how to read. */
export function claudePluginsOf({ plugins }: Package): Plugin[] {
  return plugins.filter(({ format }) => format === CLAUDE);
}

/** Each plugin with the one file of this package that declares something of it: its manifest, or a marketplace. */
export const declarationsOf = memoize(({ tree, plugins, marketplaces }: Package) => {
  const listed = marketplaces
    .filter(({ format }) => format === CLAUDE)
    .flatMap((marketplace) =>
      sourcesOf(marketplace)
        .filter((folder) => tree.kindOf(folder) === 'folder')
        .flatMap((folder) => pluginsAt(tree, folder, [marketplace], [CLAUDE]))
        .map((plugin) => ({ plugin, file: marketplace.file })),
    );
  return [...plugins.flatMap((plugin) => (plugin.manifest ? { plugin, file: plugin.manifest.file } : [])), ...listed];
});

/**
 * A marketplace or a further manifest inside a listed plugin is shipped as a plain file. Nor does anyone install a
 * manifest whose own marketplace offers only other folders, or an unlisted one that was copied into another skill.
 */
export function isUnread(pack: Package, file: string | undefined): boolean {
  const { tree, root, repository, listedAround, marketplaces } = pack;
  if (listedAround.length > 0) return !listedAround.includes(root) || marketplaces.some((each) => each.file === file);
  // A repository that is one skill may still keep its plugin in a folder.
  if (
    foldersUp(root, repository)
      .slice(1, -1)
      .some((folder) => isSkill(tree, folder))
  )
    return true;
  const { entries = [] } = marketplaces.find(({ format }) => format === CLAUDE) ?? {};
  const isOfOthers = entries.length > 0 && entries.every(({ source }) => source && source.folder !== root);
  return isOfOthers && file === within(root, CLAUDE_MANIFEST);
}

export function sourcesOf({ entries }: Marketplace): string[] {
  return [...new Set(entries.flatMap(({ source }) => source?.folder ?? []))];
}

const documentsOf = memoize<Package, Map<string, Document>>(() => new Map());

/** Its `file` starts at the package's folder. What cannot be read, such as a dangling link, is empty. */
export function documentAt(pack: Package, file: string): Document {
  return remembered(documentsOf(pack), file, () =>
    looseDocument(posix.relative(pack.root, file), pack.tree.readOutside(file) ?? ''),
  );
}
