// The scripts that a word names, and those that they lead to.
import { posix } from 'node:path';
import { LIMITS } from '../../limits.js';
import type { BundleFile, Tree } from '../../skill/source.js';
import { memoize, recent, remembered, type Memoized } from '../../text/memo.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { folderOf, joinPath } from '../references/paths.js';
import { programOf } from '../scripts/program.js';
import { readScript } from './scripts.js';
import { UNKNOWN } from './types.js';

/** Where scripts are looked for. The same object for as long as the files stand. */
export interface Ground extends Memoized {
  readonly tree: Tree;
  /** Absolute. Every other path here starts at it. */
  readonly folder: string;
  readonly files: ReadonlyMap<string, BundleFile>;
  readonly pluginRoot: string | undefined;
}

const IN_SKILLS_FOLDER = /(?:^|\/)skills\/(\w[\w.-]*\/.+)/;
const MODULE_ENDINGS = ['.js', '.ts', '.mjs', '.cjs', '/index.js', '/index.ts'];

/** The script that a word names. A folder that only a run can tell is taken for the script's, the skill's or the plugin's. */
export function scriptNamed(ground: Ground, word: string, from = ''): BundleFile | undefined {
  return remembered(namedIn(ground), `${from}\0${word}`, () => {
    const path = word.slice(word.lastIndexOf(UNKNOWN) + 1).replace(/^\{\w+\}|^<[\w-]+>/, '');
    const roots = [from, '', ...(ground.pluginRoot === undefined ? [] : [ground.pluginRoot]), joinPath(from, '..')];
    const paths = path.startsWith('.') && !/\.(?:sh|py|[cm]?ts)$/.test(path) ? withEndings(path) : [path];
    const near = /^[~/]/.test(word) ? [] : roots.flatMap((root) => paths.map((each) => joinPath(root, each)));
    // Wherever skills are installed, this one and its siblings lie side by side.
    const installed = IN_SKILLS_FOLDER.exec(path)?.[1];
    return firstFile(ground, installed ? [...near, `../${installed}`] : near);
  });
}

/** A script, and all that it starts or imports. */
export function reachOf(ground: Ground, script: BundleFile): readonly BundleFile[] {
  return remembered(reachesIn(ground), script, () => {
    const reached = new Set([script]);
    for (const file of reached) {
      if (reached.size > LIMITS.imports) break;
      const folder = folderOf(file.path);
      const started = readScript(file).started.map(({ path }) => scriptNamed(ground, path, folder));
      for (const next of [...started, ...pythonImportsOf(ground, file)]) if (next) reached.add(next);
    }
    return [...reached];
  });
}

export function fileAt({ files, tree, folder }: Ground, path: string): BundleFile | undefined {
  const absolute = posix.join(folder, path);
  const own = posix.relative(folder, absolute);
  if (files.has(own) || tree.kindOf(absolute) !== 'file') return files.get(own);
  return looseFile(`${own}\0${tree.readOutside(absolute) ?? ''}`);
}

/** Every skill of a plugin reads the same scripts. */
const looseFile = recent((key: string): BundleFile => {
  const [path, text] = [key.slice(0, key.indexOf('\0')), key.slice(key.indexOf('\0') + 1)];
  return { path, text, size: text.length, executable: undefined, encoding: 'utf-8', memo: [] };
}, 256);

const namedIn = memoize<Ground, Map<string, BundleFile | undefined>>(() => new Map());
const reachesIn = memoize<Ground, Map<BundleFile, readonly BundleFile[]>>(() => new Map());

function withEndings(path: string): string[] {
  return [path, path.replace(/\.js$/, '.ts'), ...MODULE_ENDINGS.map((ending) => path + ending)];
}

export function firstFile(ground: Ground, paths: readonly string[]): BundleFile | undefined {
  for (const path of new Set(paths)) {
    const file = /\.(?:json|md|txt|ya?ml)$/.test(path) ? undefined : fileAt(ground, path);
    if (file) return file;
  }
  return undefined;
}

function pythonImportsOf(ground: Ground, file: BundleFile): (BundleFile | undefined)[] {
  const { imports = [], searchPaths = [] } = (scriptLanguageOf(file) === 'python' && programOf(file)) || {};
  const folder = folderOf(file.path);
  const folders = folder.split('/');
  const added = searchPaths.slice(0, 10).map((each) => joinPath(folder, each.folder ?? '..'));
  return imports.slice(0, LIMITS.imports).flatMap(({ name, members = [] }) => {
    const dots = name.search(/[^.]|$/);
    const [top = '', ...below] = name.slice(dots).split('.');
    // A module of a package names the others from the folder that holds the package.
    const within = folders.lastIndexOf(top);
    const roots =
      dots > 0
        ? [joinPath(folder, '../'.repeat(dots - 1))]
        : [folder, ...added, ...(within < 0 ? [] : [folders.slice(0, within).join('/')])];
    // One listing answers for all the modules that are installed ones.
    const isIn = (root: string): boolean =>
      !top ||
      !!ground.tree.listFolder(posix.join(ground.folder, root))?.some((each) => each === top || each === `${top}.py`);
    const root = roots.find(isIn);
    if (root === undefined) return [];
    const path = joinPath(root, [top, ...below].join('/'));
    return [path, ...members.map((member) => `${path}/${member}`)].map((each) =>
      firstFile(ground, [`${each}.py`, joinPath(each, '__init__.py')]),
    );
  });
}
