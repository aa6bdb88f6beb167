import { matchesOf } from '../../text/pattern.js';

const MAY_IMPORT = /(?:import|use|mod|require|-m)[ \t]/;
const IMPORT =
  /(?:^[ \t]{0,40}(?:import|use|mod|require)[ \t]|^[ \t]{0,40}from(?= [\w.]{1,200} import )|\s-m )([^(\n]{1,300}(?:\([\w\s,]{1,1000}\))?)/gm;
const QUOTED_NAME = /["'`](?:[\w.${}-]{0,80}\/){0,8}([\w-]{1,80})\/?["'`]/g;
const LAST_NAME = /[\w-]+(?![\w-]|[./]\w)/g;

/** The names by which a script loads other files: what it imports, and short quoted strings. */
export function moduleNamesIn(code: string): string[] {
  return [...importsIn(code), ...Array.from(matchesOf(code, QUOTED_NAME), ({ 1: name = '' }) => name)];
}

/** The last part of each name in an import or after `python -m`. */
export function importsIn(code: string): string[] {
  if (!MAY_IMPORT.test(code)) return [];
  return Array.from(matchesOf(code, IMPORT), ({ 1: rest = '' }) => rest.match(LAST_NAME) ?? []).flat();
}
