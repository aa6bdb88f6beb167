// Where the imports of a script lead.
import { LIMITS } from '../../limits.js';
import { CLAUDE_MANIFEST } from '../../plugins/formats.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import type { Span } from '../../text/span.js';
import { contentsOf, listingOf } from '../references/contents.js';
import { isMadeLater } from '../references/made-later.js';
import { folded, folderOf, joinPath, leavesSkill, nameOf, stemOf } from '../references/paths.js';
import { folderAddedFor, isRemembered, mayBeModule, mayBeOwnModule } from './lost-module.js';
import { isTypeScript, programOf } from './program.js';
import type { Import, SearchPath } from './types.js';

/** An import of a local file. Those of installed packages are not among them. */
export interface Load extends Import {
  /** From the skill's folder. */
  readonly path: string;
  /** `inexact`: `require` would find it, but `import` needs its whole name. */
  readonly state: 'found' | 'missing' | 'inexact';
  /** Only its name says that it is no installed package. */
  readonly isGuessed?: true | undefined;
  /** The line that puts its folder on Python's search path. */
  readonly via?: Span | undefined;
}

const REQUIRED_ENDINGS = ['', '.js', '.json', '.node', '/index.js', '/index.json', '/package.json'];
const OTHER_ENDINGS = ['.mjs', '.cjs', '.ts', '.tsx', '.mts', '.d.ts', '.jsx', '/index.ts', '/index.tsx'];
const INIT = /(?:^|\/)__init__\.py$/;
/** It may hand on names that it does not spell out. */
export const PASSES_ON = {
  python: /import \*|__getattr__|globals\(\)|sys\.modules|\b(?:exec|setattr)\(/,
  module: /export \*/,
  commonjs: /exports ?= ?(?:(?![ {])|\{[^}]{0,4000}\.\.\.)|assign\((?:module\.)?exports|exports\[|__export/,
};
const MOST_SEARCH_PATHS = 10;
const OWN_FOLDER = /^(?:scripts|src|lib|utils|helpers|core|common|shared)$/;
const HELPERS = /^_?(?:(?:hook|script|skill|plugin)s?_?)?(?:utils?|helpers?|common|shared|core|lib|constants)$/;
const COMPILED = /^(\w+)(?:\.[\w.-]+)?\.(?:so|pyd)$/;
/** Marks the file that the user is to copy and fill in. */
const PATTERN = /[._-](?:example|sample|template|dist)(?=\.|$)/;
const BUILT =
  /(?:^|\/)(?:dist|build|out|node_modules|vendor|venv|generated|\.\w[\w-]*(?=\/))(?:\/|$)|(?:^|[/.])(?:env|local)\b|_pb2/;

export const loadsOf = memoizeWith((file: BundleFile, bundle: Bundle): readonly Load[] => {
  const { imports = [], searchPaths = [] } = programOf(file) ?? {};
  return imports
    .slice(0, LIMITS.imports)
    .flatMap((each) =>
      each.by === 'python'
        ? pythonLoads(each, file, searchPaths.slice(0, MOST_SEARCH_PATHS), bundle)
        : fileLoad(each, file, bundle),
    )
    .filter((load) => load.state !== 'missing' || !mayBeThere(load, bundle));
});

/** The file of a module, or its folder if that is a package without `__init__.py`. */
export function moduleAt(bundle: Bundle, root: string, name: string): string | undefined {
  const path = joinPath(root, name.replaceAll('.', '/'));
  const file = [`${path}.py`, joinPath(path, '__init__.py')].find((each) => isFile(bundle, each));
  return file ?? (holdsPython(bundle, path) ? path : undefined);
}

/** Where the path of an `OwnFile` leads in the bundle. Nothing if it starts at a plugin, and none is around. */
export function pathInBundle(path: string, script: BundleFile, bundle: Bundle): string | undefined {
  if (!path.startsWith('/')) return joinPath(folderOf(script.path), path);
  const root = ['', '../..'].find((up) => bundle.kindOf(joinPath(up, CLAUDE_MANIFEST)));
  return root === undefined ? undefined : joinPath(root, path.slice(1));
}

/** The file that a compiler makes this one from, or that the runtime takes in its place. */
export function typeScriptFor(path: string, endings: readonly string[], bundle: Bundle): string | undefined {
  return endings.map((ending) => path.replace(/jsx?$/, ending)).find((source) => isFile(bundle, source));
}

function fileLoad(load: Import, script: BundleFile, bundle: Bundle): Load[] {
  const written = pathInBundle(load.name.replace(/\?.*/, ''), script, bundle);
  if (written === undefined) return [];
  const withEnding = (endings: readonly string[]): string | undefined =>
    endings.map((ending) => joinPath('', written + ending)).find((path) => isFile(bundle, path));
  const exact = withEnding(load.by === 'require' ? REQUIRED_ENDINGS : ['']);
  if (exact) return [{ ...load, path: exact, state: 'found' }];
  if (load.by === 'source') return [{ ...load, path: written, state: 'missing' }];
  const source = typeScriptFor(written, ['ts', 'tsx', 'd.ts'], bundle);
  if (source) return isTypeScript(script.path) ? [{ ...load, path: source, state: 'found' }] : [];
  const near = withEnding([...REQUIRED_ENDINGS, ...OTHER_ENDINGS]);
  return [{ ...load, path: near ?? written, state: near ? 'inexact' : 'missing' }];
}

function pythonLoads(load: Import, file: BundleFile, searchPaths: readonly SearchPath[], bundle: Bundle): Load[] {
  const folder = folderOf(file.path);
  const dots = load.name.search(/[^.]|$/);
  const name = load.name.slice(dots);
  const [top = ''] = name.split('.');
  const added = searchPaths.flatMap(({ at, folder: step }) =>
    step === undefined ? [] : { root: joinPath(folder, step), via: at },
  );
  const roots: { root: string; via?: Span }[] =
    dots > 0
      ? [{ root: joinPath(folder, '../'.repeat(dots - 1)) }]
      : [{ root: folder }, ...added, { root: packageRootOf(folder, top) }];
  const isAllSeen = added.length === searchPaths.length && added.every(({ root }) => !leavesSkill(root));
  for (const { root, via } of roots) {
    const path = moduleAt(bundle, root, name);
    if (path === undefined) continue;
    const members = path.endsWith(`${nameOf(name.replaceAll('.', '/')) || '\0'}.py`) ? [] : (load.members ?? []);
    const modules = members.flatMap((member) => (member && moduleAt(bundle, root, `${name}.${member}`)) || []);
    const found: Load = { ...load, path, state: 'found', via };
    // A member that is a module is taken whole.
    const taken = modules.map((each) => ({ ...found, path: each, members: [], reads: [] }));
    const isOwnPackage = dots > 0 || (isAllSeen && OWN_FOLDER.test(top));
    const lost = isOwnPackage ? members.filter((member) => isLostFrom(path, member, bundle)) : [];
    const home = path.replace(INIT, '');
    return [
      found,
      ...taken,
      ...lost.map((each): Load => ({ ...load, path: joinPath(home, `${each}.py`), state: 'missing' })),
    ];
  }
  if (load.isCertain && added.length === searchPaths.length && mayBeOwnModule(load, bundle)) {
    const root =
      folderAddedFor(load, file, (...where) => !!moduleAt(bundle, ...where)) ??
      (isAllSeen && isRemembered(load, bundle) ? folder : undefined);
    if (root !== undefined && !leavesSkill(root))
      return [{ ...load, path: joinPath(root, `${name}.py`), state: 'missing', isGuessed: true }];
  }
  // A package `core` is as often that of the user's project.
  if (dots === 0 && HELPERS.test(top) && !name.startsWith('core.') && isAllSeen && !mayBeModule(top, bundle))
    return [{ ...load, path: joinPath(folder, `${name.replaceAll('.', '/')}.py`), state: 'missing', isGuessed: true }];
  // Any other bare name may be an installed package, so only a part of one of the skill's own packages can be missed.
  if (dots === 0 && (added.length < searchPaths.length || !name.includes('.'))) return [];
  // A package inside another is not found by its own name, so an installed namesake is meant.
  const isInPackage = (root: string): boolean => !OWN_FOLDER.test(top) && isFile(bundle, joinPath(root, '__init__.py'));
  const own = roots.find(({ root }) => dots > 0 || (holdsPython(bundle, joinPath(root, top)) && !isInPackage(root)));
  const wanted = `${name.replaceAll('.', '/')}.py`;
  const namesakes = contentsOf(bundle).byName.get(folded(nameOf(wanted))) ?? [];
  const isElsewhere = dots === 0 && namesakes.some((path) => path.endsWith(`/${wanted}`));
  // An installed package wins over a folder that has no `__init__.py`.
  const isOwn = own && (dots > 0 || OWN_FOLDER.test(top) || isFile(bundle, joinPath(own.root, `${top}/__init__.py`)));
  // A folder on the search path that is outside the skill may hold more where it is installed.
  const isGuessed = (dots === 0 && added.some(({ root }) => leavesSkill(root))) || undefined;
  return isOwn && !isElsewhere && name
    ? [{ ...load, path: joinPath(own.root, wanted), state: 'missing', isGuessed }]
    : [];
}

/** The package has no module of that name, and its `__init__.py` neither spells the name nor hands on others. */
function isLostFrom(path: string, member: string, bundle: Bundle): boolean {
  const text = INIT.test(path) ? bundle.files.get(path)?.text : '';
  if (text === undefined || leavesSkill(path) || !/^[a-z]\w*$/.test(member)) return false;
  return !text.includes(member) && !PASSES_ON.python.test(text) && !mayBeModule(member, bundle);
}

/** The folder from which `python -m` would find a package: above the script's own package, or else the skill's. */
export function packageRootOf(folder: string, top: string): string {
  const parts = folder.split('/');
  return parts.slice(0, Math.max(0, parts.lastIndexOf(top))).join('/');
}

function holdsPython(bundle: Bundle, folder: string): boolean {
  const names = leavesSkill(folder) ? listingOf(bundle, folder) : contentsOf(bundle).folders.get(folder);
  return !folder || !!names?.some((name) => name.endsWith('.py'));
}

/** The disk is asked only where the bundle cannot tell, since each question becomes a dependency. */
function isFile(bundle: Bundle, path: string): boolean {
  return bundle.files.has(path) || (leavesSkill(path) && bundle.kindOf(path) === 'file');
}

const compiledModulesOf = memoize(
  ({ files }: Bundle): ReadonlySet<string> =>
    new Set([...files.keys()].flatMap((path) => COMPILED.exec(nameOf(path))?.[1] ?? [])),
);

/** It is compiled, git ignores it, or it comes to be when the skill is built or used. */
function mayBeThere({ by, path }: Load, bundle: Bundle): boolean {
  if (by === 'python' && compiledModulesOf(bundle).has(stemOf(path))) return true;
  // Of a bundle that was read only in part, the disk can tell only for a whole name.
  const isWhole = by !== 'python' && /\.(?:[cm]?js|sh)$/.test(path);
  const isOnDisk = ['', '.js'].some((ending) => bundle.kindOf(path + ending) === 'file');
  const hasPattern = contentsOf(bundle)
    .byFolder.get(folderOf(path))
    ?.some((each) => each.replace(PATTERN, '') === path);
  return (bundle.truncated && !isWhole) || isOnDisk || hasPattern || BUILT.test(path) || isMadeLater(path, bundle);
}
