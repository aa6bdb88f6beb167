import { matchesOf } from '../text/pattern.js';
import { HOSTS } from './catalogue.js';

/** Where a skill stands below a folder that hosts search, such as `.claude/skills`. */
export interface Location {
  /** The dot folder: `.claude`, `.agents`. */
  readonly home: string;
  /** The folders between the skills root and SKILL.md. */
  readonly below: readonly string[];
}

const HOMES = ['.agents', ...HOSTS.flatMap(({ folders = [] }) => folders)].map((folder) => folder.slice(1)).join('|');
const SKILLS_ROOT = new RegExp(`(?:^|/)(?:\\.(${HOMES})|\\.(pi)/agent|\\.config/(opencode))/skills(?=/)`, 'g');

/** By the innermost skills root on the path; nothing for a skill outside any. */
export function locationOf(path: string | undefined): Location | undefined {
  if (!path?.includes('/skills/')) return undefined;
  const root = [...matchesOf(path, SKILLS_ROOT)].at(-1);
  if (!root) return undefined;
  const below = path.slice(root.index + root[0].length + 1).split('/');
  return { home: `.${root[1] ?? root[2] ?? root[3]}`, below: below.slice(0, -1) };
}
