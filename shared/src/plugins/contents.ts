// A plugin's folder as a bundle, so that its scripts are read as a skill's are.
import { LIMITS } from '../limits.js';
import type { Bundle, BundleFile, Tree } from '../skill/source.js';
import { memoize, memoizeWith } from '../text/memo.js';
import { within } from './files.js';

const MOST_PATHS = 3_000;
const NOT_SHIPPED = /^(?:node_modules|__pycache__|venv|\.(?!gitignore$).*)$/;
const MAY_BE_SCRIPT = /\.(?:py|(?:ba|z)?sh|[cm]?[jt]s|gitignore)$|(?:^|\/)[^./]+$/;

export const pluginBundleAt = memoizeWith((tree: Tree, root: string): Bundle => {
  const at = (path: string): string => (path.startsWith('/') ? path : within(root, path));
  const files = new Map<string, BundleFile>();
  const queue = [''];
  for (const path of queue) {
    const kind = tree.kindOf(at(path));
    if (kind === 'file') files.set(path, fileAt(tree, at(path), path));
    if (kind !== 'folder' || queue.length > MOST_PATHS) continue;
    for (const name of tree.listFolder(at(path)) ?? [])
      if (!NOT_SHIPPED.test(name)) queue.push(path ? `${path}/${name}` : name);
  }
  return {
    files,
    truncated: queue.length > MOST_PATHS,
    listFolder: (path) => tree.listFolder(at(path)),
    readOutside: (path) => tree.readOutside(at(path)),
    kindOf: (path) => tree.kindOf(at(path)),
    linkTargetOf: (path) => tree.linkTargetOf(at(path)),
    memo: [],
  };
});

/** The path leads to a file from one of the plugin's folders. */
export function liesBelow(tree: Tree, root: string, path: string): boolean {
  return tailsOf(pluginBundleAt(tree, root)).has(path);
}

const tailsOf = memoize(
  ({ files }: Bundle): ReadonlySet<string> =>
    new Set(
      [...files.keys()].flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(index + 1))),
    ),
);

/** Read only when its text is asked for. */
function fileAt(tree: Tree, file: string, path: string): BundleFile {
  const { size = 0, executable } = tree.statOf?.(file) ?? {};
  const isRead = MAY_BE_SCRIPT.test(path) && size <= LIMITS.fileBytes;
  let read: { text: string | undefined } | undefined;
  return {
    path,
    get text() {
      return (read ??= { text: isRead ? tree.readOutside(file) : undefined }).text;
    },
    size,
    executable,
    encoding: 'utf-8',
    memo: [],
  };
}
