import { matchesOf, pattern } from '../../text/pattern.js';

const MAY_IMPORT = /(?:import|use|mod|require|-m)[ \t]/;
const IMPORTS = /^[ \t]{0,40}(?:(?:import|use|mod|require)[ \t]|from(?= [\w.]{1,200} import ))|\s-m /;
const IMPORT = pattern('gm')`${IMPORTS}([^(\n]{1,300}(?:\([\w\s,]{1,1000}\))?)`;
const QUOTED_NAME = /["'`](?:[\w.${}-]{0,80}\/){0,8}([\w-]{1,80})\/?["'`]/g;
// TypeScript imports util.ts as `./util.js`.
const COMPILED_NAME = /["']\.{1,2}\/(?:[\w.-]{1,80}\/){0,8}([\w-]{1,80})\.[cm]?jsx?["']/g;
// `$SCRIPT_DIR/`, `$(dirname "$0")/`, `{base}/`, `here + "/`
const AFTER_UNKNOWN_FOLDER = /[/\\](?<=(?:[)}"'`]|\$\w{1,60})[/\\])((?:[\w.-]{1,80}[/\\]){0,8}[\w-]{1,80}\.\w{1,10})/g;
const LAST_NAME = /[\w-]+(?![\w-]|[./]\w)/g;

/** The names by which a script loads other files: what it imports, and short quoted strings. */
export function moduleNamesIn(code: string): string[] {
  const matches = [...matchesOf(code, QUOTED_NAME), ...matchesOf(code, COMPILED_NAME)];
  return [...importsIn(code), ...matches.map(({ 1: name = '' }) => name)];
}

/** The paths that a script joins to a folder which it works out as it runs, most often its own. */
export function joinedPathsIn(code: string): string[] {
  return Array.from(matchesOf(code, AFTER_UNKNOWN_FOLDER), ({ 1: path = '' }) => path.replaceAll('\\', '/'));
}

/** The last part of each name in an import or after `python -m`. */
export function importsIn(code: string): string[] {
  if (!MAY_IMPORT.test(code)) return [];
  return Array.from(matchesOf(code, IMPORT), ({ 1: rest = '' }) => rest.match(LAST_NAME) ?? []).flat();
}
