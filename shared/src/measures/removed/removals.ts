// What a plugin, or a folder of skills, has lately lost. Git tells, so it is no guess that a name was its own.
import type { Named } from '../../plugins/names.js';
import type { Plugin } from '../../plugins/plugin.js';
import { isSkillFileName, type Removal, type Tree } from '../../skill/source.js';
import { addTo } from '../../text/groups.js';
import { memoize, remembered, type Memoized } from '../../text/memo.js';
import { anyText, pattern } from '../../text/pattern.js';
import { folderOf, nameOf, stemOf } from '../references/paths.js';
import { isHousekeeping } from '../references/roles.js';

/** Where a text lies. */
export interface Home extends Memoized {
  readonly tree: Tree;
  /** The plugin's folder, or else the one that holds the skills. Absolute. */
  readonly root: string;
  readonly repository: string | undefined;
  readonly plugin: Plugin | undefined;
  /** The folder of the text's skill, from `root`. Absent in the plugin's other files. */
  readonly skill: string | undefined;
  readonly removals: Removals;
}

/** Paths start at the home's root. */
interface Removals {
  /** Files and the folders that held them, by name. Such a folder may still be there. */
  readonly files: ReadonlyMap<string, readonly string[]>;
  readonly parts: ReadonlyMap<string, Named['kind']>;
  /** The paths and the parts that the last commit still has. */
  readonly fresh: ReadonlySet<string>;
  /** Finds each of those names. */
  readonly cue: RegExp;
}

/** What a build makes is often taken out of git, and is made all the same. */
const BUILT = /(?:^|\/)(?:dist|out|node_modules|target)\/.*(?<!\.md)$/;
const REMOVALS = new WeakMap<readonly Removal[], Removals | undefined>();

/** Whether a thing is still there, since a text may name it thousands of times. */
export const verdictsOf = memoize<Home, Map<string, boolean>>(() => new Map());

/** Nothing where nothing was removed. */
export function homeAt(place: Omit<Home, 'removals' | 'memo'>): Home | undefined {
  const removed = place.tree.removedBelow?.(place.root);
  const removals = removed && remembered(REMOVALS, removed, arranged);
  return removals && { ...place, removals, memo: [] };
}

function arranged(removals: readonly Removal[]): Removals | undefined {
  const files = new Map<string, string[]>();
  const parts = new Map<string, Named['kind']>();
  const fresh = new Set<string>();
  for (const { path, isCommitted } of removals.filter((each) => !isHousekeeping(each.path) && !BUILT.test(each.path))) {
    const [name, folder] = [nameOf(path), folderOf(path)];
    const paths = [...(name.includes('.') ? [path] : []), ...(nameOf(folder).includes('-') ? [`${folder}/`] : [])];
    for (const each of paths.filter((one) => !files.get(keyOf(one))?.includes(one))) addTo(files, keyOf(each), each);
    const kind = partKindOf(path);
    const part = kind === 'skill' ? nameOf(folder) : stemOf(path);
    if (kind) parts.set(part, kind);
    if (!isCommitted) for (const each of [...paths, ...(kind ? [part] : [])]) fresh.add(each);
  }
  const names = [...files.keys(), ...parts.keys()];
  if (names.length === 0) return undefined;
  return { files, parts, fresh, cue: pattern('g')`(?<![\w.-])${anyText(names)}(?![\w-]|\.\w)` };
}

function partKindOf(path: string): Named['kind'] | undefined {
  if (/^agents\/.*\.md$/.test(path)) return 'agent';
  if (/^commands\/.*\.md$/.test(path)) return 'command';
  return folderOf(path) && isSkillFileName(nameOf(path)) ? 'skill' : undefined;
}

/** The last step of a path, with the slash that ends a folder's. */
function keyOf(path: string): string {
  return path.slice(path.lastIndexOf('/', path.length - 2) + 1);
}
