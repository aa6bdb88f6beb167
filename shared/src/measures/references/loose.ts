// Paths that name bundled files without spelling them out.
import type { Bundle } from '../../skill/source.js';
import { holdsInOrder } from '../../text/in-order.js';
import { contentsOf } from './contents.js';
import { folded, folderOf, joinPath, nameOf } from './paths.js';
import { SKILL_FILE, type Target } from './types.js';

export const WILDCARD = /\*+|\$?\{{1,4}[^{}]*\}+|<[^<>]*>|\$\w+|\[[^[\]]*\]/;
const MOST_WILDCARDS = 3;

/** A path that leaves out the first folders of a file's, or that puts an unknown place before it. */
export function byEnding(written: string, bundle: Bundle): Target | undefined {
  const { byName, folders } = contentsOf(bundle);
  const wanted = written.replace(/^\.\/|\/$/g, '');
  const named = byName.get(folded(nameOf(wanted)))?.filter((path) => path !== SKILL_FILE);
  if (!named) return undefined;
  const [path, ...others] = named.filter((candidate) => candidate.endsWith(`/${wanted}`));
  if (path && others.length === 0)
    return { kind: folders.has(path) ? 'folder' : 'file', path, from: path.slice(0, -wanted.length - 1) };
  const [only, second] = named;
  if (!path && only && !second && nameOf(wanted) === wanted && !folders.has(only))
    return { kind: 'wrong-case', path: only, from: folderOf(only) };
  const hasUnknownStart = /^[$/{<%~]/.test(wanted);
  const paths = named.filter(
    (candidate) =>
      candidate.endsWith(`/${wanted}`) ||
      ((hasUnknownStart || candidate.includes('/')) && !folders.has(candidate) && wanted.endsWith(`/${candidate}`)),
  );
  return paths.length > 0 ? { kind: 'several', paths } : undefined;
}

/** The files that a glob or a path with placeholders stands for. It must start with a real name. */
export function matching(written: string, folder: string, bundle: Bundle): Target | undefined {
  if (written.search(WILDCARD) === 0) return undefined;
  for (const from of new Set([folder, ''])) {
    const pieces = joinPath(from, written).split(WILDCARD);
    if (pieces.length > MOST_WILDCARDS + 1) return undefined;
    const candidates = contentsOf(bundle).folders.get(folderOf(pieces[0] ?? '')) ?? [];
    const paths = candidates.filter((path) => holdsInOrder(path, pieces));
    if (paths.length > 0) return { kind: 'several', paths };
  }
  return undefined;
}
