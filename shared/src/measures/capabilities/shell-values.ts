// What a shell word holds, as far as the script's own assignments tell.
import { groupBy } from '../../text/groups.js';
import { remembered } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy } from '../../text/span.js';
import { FOLDER_VARIABLES } from './subjects.js';
import { UNKNOWN } from './types.js';

const VALUE = /(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'|[^\s;"'&|]){0,200}/;
const STATEMENT_START = /(?:^|[;&({)]|\b(?:then|else|do))[ \t]{0,40}(?:(?:export|local|readonly|declare) (?:-\w+ )?)?/;
const ASSIGNMENT = pattern('gm')`${STATEMENT_START}(?<name>[A-Za-z_]\w{0,80})=(?<value>${VALUE})`;
const VARIABLE = /\$\{(\w+)(?::?[-=]([^{}]*)|[^{}]*)\}|\$(\w+|[@*])/g;
/** As in a usage text, which tells the user to set it. */
const SHOWN = /\.{3}|<|your|xxx/i;
const MOST_ASSIGNMENTS = 50;
const DEEPEST = 8;
const LONGEST = 400;

interface Assignment {
  readonly value: string;
  readonly from: number;
  /** Where it starts to hold. */
  readonly start: number;
}

export interface ShellValues {
  /** Without quotes, as it is at an offset. */
  readonly expand: (word: string, offset: number) => string;
  /** The script gives the variable a value that is not the environment's. */
  readonly isOwn: (name: string) => boolean;
}

export function shellValuesIn(text: string): ShellValues {
  let all: ReadonlyMap<string, readonly Assignment[]> | undefined;
  const assignmentsOf = (name: string): readonly Assignment[] => (all ??= assignmentsIn(text)).get(name) ?? [];
  const values = new Map<Assignment, string>();
  const expand = (word: string, offset: number, depth = 0): string => {
    if (!word.includes('$')) return word.replace(/["']/g, '');
    if (word.includes('$(mktemp')) return '/tmp';
    let result = word
      .slice(0, LONGEST)
      .replace(/\$\(.*/s, (rest) => UNKNOWN + rest.slice(rest.lastIndexOf(')') + 1 || Infinity));
    const valueOf = (_: string, braced?: string, fallback?: string, bare?: string): string => {
      const name = braced ?? bare ?? '';
      // An option may replace a default, which says more.
      const own = assignmentsOf(name)
        .slice(0, MOST_ASSIGNMENTS)
        .filter(({ value }) => !/^"?\$\{?\d\}?"?$/.test(value));
      // A function may use what is assigned below it.
      const given = lastStartingBy(own, offset) ?? own.find(({ from }) => from > offset);
      const value =
        given && depth < DEEPEST
          ? remembered(values, given, () => expand(given.value, given.from, depth + 1))
          : undefined;
      return value || (FOLDER_VARIABLES.get(name) ?? (fallback || UNKNOWN));
    };
    // The innermost first: `${A:-${B:-c}}`.
    for (let i = 0; i < 3 && result.includes('$'); i++) result = result.replace(VARIABLE, valueOf).slice(0, LONGEST);
    return result.replace(/["']/g, '');
  };
  return {
    expand,
    isOwn: (name) =>
      assignmentsOf(name).length > 0 &&
      assignmentsOf(name).every(({ value }) => !value.includes(name) && !SHOWN.test(value)),
  };
}

function assignmentsIn(text: string): Map<string, Assignment[]> {
  return groupBy(
    Array.from(matchesOf(text, ASSIGNMENT), ({ index, 0: { length }, groups: { name = '', value = '' } = {} }) => ({
      name,
      value,
      from: index,
      start: index + length,
    })),
    ({ name }) => name,
  );
}
