// What a plugin, or a folder of skills, has lately lost. Git tells, so it is no guess that a name was its own.
import type { Named } from '../../plugins/names.js';
import type { Plugin } from '../../plugins/plugin.js';
import { isSkillFileName, type Tree } from '../../skill/source.js';
import { addTo } from '../../text/groups.js';
import { remembered } from '../../text/memo.js';
import { anyText, pattern } from '../../text/pattern.js';
import { folderOf, nameOf, stemOf } from '../references/paths.js';
import { isHousekeeping } from '../references/roles.js';

/** Where a text lies. */
export interface Home {
  readonly tree: Tree;
  /** The plugin's folder, or else the one that holds the skills. Absolute. */
  readonly root: string;
  readonly repository: string | undefined;
  readonly plugin: Plugin | undefined;
  /** The folder of the text's skill, from `root`. Absent in the plugin's other files. */
  readonly skill: string | undefined;
}

/** Paths start at the home's root. */
export interface Removals {
  /** Files and the folders that held them, by name. Such a folder may still be there. */
  readonly files: ReadonlyMap<string, readonly string[]>;
  readonly parts: ReadonlyMap<string, Named['kind']>;
  /** Finds each of those names. */
  readonly cue: RegExp;
}

const PAGE = /^(agent|command)s\/.*\.md$/;
const REMOVALS = new WeakMap<readonly string[], Removals | undefined>();

export function removalsOf({ tree, root }: Pick<Home, 'tree' | 'root'>): Removals | undefined {
  const paths = tree.removedBelow?.(root);
  return paths && remembered(REMOVALS, paths, arranged);
}

function arranged(paths: readonly string[]): Removals | undefined {
  const files = new Map<string, string[]>();
  const parts = new Map<string, Named['kind']>();
  for (const path of paths.filter((each) => !isHousekeeping(each))) {
    const kind = PAGE.exec(path)?.[1] as Named['kind'] | undefined;
    if (nameOf(path).includes('.')) addTo(files, nameOf(path), path);
    if (kind) parts.set(stemOf(path), kind);
    else if (isSkillFileName(nameOf(path)) && folderOf(path)) parts.set(nameOf(folderOf(path)), 'skill');
  }
  const folders = new Set([...files.values()].flat().map(folderOf));
  for (const folder of folders) if (nameOf(folder).includes('-')) addTo(files, `${nameOf(folder)}/`, `${folder}/`);
  const names = [...files.keys(), ...parts.keys()];
  return names.length > 0 ? { files, parts, cue: pattern('g')`(?<![\w.-])${anyText(names)}(?![\w-]|\.\w)` } : undefined;
}
