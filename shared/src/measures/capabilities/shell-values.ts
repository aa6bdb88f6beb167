// What a shell word holds, as far as the script's own assignments tell.
import { groupBy } from '../../text/groups.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy } from '../../text/span.js';
import { FOLDER_VARIABLES } from './subjects.js';
import { UNKNOWN } from './types.js';

const VALUE = /(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'|[^\s;"'&|]){0,200}/;
const ASSIGNMENT = pattern('g')`(?<![^\s;(])(?<name>[A-Za-z_]\w{0,80})=(?<value>${VALUE})`;
const VARIABLE = /\$\{(\w+)(?::?[-=]([^{}]*)|[^{}]*)\}|\$(\w+|[@*])/g;
const DEEPEST = 5;
const LONGEST = 400;

export interface ShellValues {
  /** Without quotes, as it is at an offset. */
  readonly expand: (word: string, offset: number) => string;
  /** The script gives the variable a value that is not the environment's. */
  readonly isOwn: (name: string) => boolean;
}

export function shellValuesIn(text: string): ShellValues {
  const assignments = groupBy(
    Array.from(matchesOf(text, ASSIGNMENT), ({ index, 0: { length }, groups: { name = '', value = '' } = {} }) => ({
      name,
      value,
      from: index,
      start: index + length,
    })),
    ({ name }) => name,
  );
  const expand = (word: string, offset: number, depth = 0): string => {
    let result = word.slice(0, LONGEST).replace(/\$\(.*/s, (rest) => UNKNOWN + rest.slice(rest.lastIndexOf(')') + 1 || Infinity));
    let stepsLeft = 8 - depth;
    const valueOf = (_: string, braced?: string, fallback?: string, bare?: string): string => {
      const name = braced ?? bare ?? '';
      const all = assignments.get(name) ?? [];
      // A function may use what is assigned below it.
      const given = lastStartingBy(all, offset) ?? all.find(({ from }) => from > offset);
      const value = given && depth < DEEPEST && stepsLeft-- > 0 ? expand(given.value, given.from, depth + 1) : undefined;
      return value || (FOLDER_VARIABLES.get(name) ?? (fallback || UNKNOWN));
    };
    // The innermost first: `${A:-${B:-c}}`.
    for (let i = 0; i < 3 && result.includes('$'); i++) result = result.replace(VARIABLE, valueOf).slice(0, LONGEST);
    return result.replace(/["']/g, '');
  };
  return {
    expand,
    isOwn: (name) => assignments.get(name)?.every(({ value }) => !value.includes(name)) ?? false,
  };
}
