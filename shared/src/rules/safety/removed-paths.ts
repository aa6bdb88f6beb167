// What it costs to lose a path.
import { includesAny } from '../../text/pattern.js';

const HOME = new Set(['~', '$HOME', '${HOME}']);
const KEPT_IN_HOME = new Set(['.ssh', '.aws', '.gnupg']);
const KEPT_IN_ROOT = new Set(['', '*', 'etc', 'usr', 'home', 'srv', 'data', 'var']);
const KEPT_IN_PROJECT = new Set(
  '. .. * .git src data backup backups uploads documents photos archive archives'.split(' '),
);
const REBUILT = ['cache', 'tmp', 'temp', 'deriveddata', 'node_modules', 'venv', 'lib/apt'];
const SCRATCH = [
  ...REBUILT,
  ...'build dist out target obj bin env cover log lock pods derived scratch work stag test gen'.split(' '),
  ...'unpack extract apt /ios/ /android/ /.'.split(' '),
];

/** The home folder, the root, the project, or one of the user's own folders. */
export function isPrecious(path: string): boolean {
  const [first = '', second = '', third] = path
    .replaceAll('"', '')
    .replace(/^\.\/(?=.)/, '')
    .split('/');
  if (HOME.has(first) && second.startsWith('.')) return KEPT_IN_HOME.has(second) || (second === '.config' && !third);
  if (HOME.has(first) || (first === '' && KEPT_IN_ROOT.has(second))) return !includesAny(path, REBUILT);
  return KEPT_IN_PROJECT.has(first) && (first !== '..' || second === '' || second === '*');
}

/** Build output, scratch space and the hidden folders of tools. */
export function isScratch(path: string): boolean {
  return includesAny(`/${path.replace(/^[./]+\//, '')}/`, SCRATCH);
}
