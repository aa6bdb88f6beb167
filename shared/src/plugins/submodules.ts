import type { Tree } from '../skill/source.js';
import { stepsBetween, within } from './files.js';

const SUBMODULE_PATH = /^[ \t]*path ?= ?(.*\S)/gm;

/** It would lie in a submodule that is not checked out, so nothing says that it is missing. */
export function isInAbsentSubmodule(tree: Tree, repository: string | undefined, path: string): boolean {
  if (repository === undefined) return false;
  const modules = tree.readOutside(within(repository, '.gitmodules')) ?? '';
  const folders = Array.from(modules.matchAll(SUBMODULE_PATH), ([, folder = '']) => within(repository, folder));
  return folders.some((folder) => stepsBetween(folder, path) && !tree.listFolder(folder)?.length);
}
