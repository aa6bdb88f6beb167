// The files of a plugin. Every path here is absolute, with forward slashes.
import { posix } from 'node:path';
import type { Tree } from '../skill/source.js';
import { parseJson, type Json } from '../text/json.js';
import { normalizeLineEnds } from '../text/lines.js';
import { recent } from '../text/memo.js';

export interface JsonFile extends Json {
  readonly file: string;
}

/** Every skill of a marketplace reads the same manifests. */
const parsed = recent((text: string) => parseJson(normalizeLineEnds(text)), 64);

export function jsonAt(tree: Tree, file: string): JsonFile | undefined {
  const text = tree.kindOf(file) === 'file' ? tree.readOutside(file) : undefined;
  return text === undefined ? undefined : { ...parsed(text), file };
}

const UNTIDY_STEP = /^\.\.?\/|\/\.{0,2}(?:\/|$)/;

/** Each skill asks for dozens of manifests, and few of their paths need normalising. */
export function within(folder: string, path: string): string {
  const joined = `${folder}/${path}`;
  return folder && !UNTIDY_STEP.test(joined) ? joined : posix.join(folder, path).replace(/(?<=.)\/$/, '');
}

/** The folders from one down to the other; nothing if the second is not at or below the first. */
export function stepsBetween(folder: string, path: string): string[] | undefined {
  if (path === folder) return [];
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length).split('/') : undefined;
}

/** Without a repository to go by, a marketplace is seldom further above a skill than this. */
const USUAL_HEIGHT = 5;

/** A folder and those above it, the nearest first, up to its repository's root. */
export function foldersUp(folder: string, repository: string | undefined): string[] {
  const height = (repository === undefined ? undefined : stepsBetween(repository, folder)?.length) ?? USUAL_HEIGHT;
  return [...new Set(Array.from({ length: height + 1 }, (_, i) => within(folder, '../'.repeat(i))))];
}
