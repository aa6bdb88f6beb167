import { memoize } from '../text/memo.js';
import { matchesOf } from '../text/pattern.js';
import type { Hosts } from './types.js';

/** Where a skill stands below a folder that hosts search, such as `.claude/skills`. */
export interface Location {
  /** The dot folder: `.claude`, `.agents`. */
  readonly home: string;
  /** The folders between the skills root and SKILL.md. */
  readonly below: readonly string[];
}

/** Hosts keep skills of their own here, and search these as roots. Claude Code may add a folder for each account. */
const MANAGED_ROOT = /^\/?\.(?:claude\/skills\/synced(?:\/[^/]+)?|codex\/skills\/\.system)(?=\/[^/]+\/[^/]+$)/;

const skillsRootOf = memoize(({ hosts }: Hosts): RegExp => {
  const homes = ['.agents', ...hosts.flatMap(({ folders = [] }) => folders)].map((folder) => folder.slice(1)).join('|');
  return new RegExp(`(?:^|/)(?:\\.(${homes})|\\.(pi)/agent|\\.config/(opencode))/skills(?=/)`, 'g');
});

/** By the innermost skills root on the path; nothing for a skill outside any. */
export function locationOf(path: string | undefined, catalogue: Hosts): Location | undefined {
  if (!path?.includes('/skills/')) return undefined;
  const root = [...matchesOf(path, skillsRootOf(catalogue))].at(-1);
  if (!root) return undefined;
  const [prefix] = MANAGED_ROOT.exec(path.slice(root.index)) ?? root;
  const below = path.slice(root.index + prefix.length + 1).split('/');
  return { home: `.${root[1] ?? root[2] ?? root[3]}`, below: below.slice(0, -1) };
}
