// What a shell word holds, as far as the script's own assignments tell.
import { groupBy } from '../../text/groups.js';
import { remembered } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy } from '../../text/span.js';
import { FOLDER_VARIABLES } from './subjects.js';
import { UNKNOWN } from './types.js';

const VALUE = /(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'|[^\s;"'&|]){0,200}/;
const STATEMENT_START =
  /(?:^|[;&({)]|\b(?:if|then|else|do)(?: !)?)[ \t]{0,40}(?:(?:export|local|readonly|declare) (?:-\w+ )?)?/;
const ASSIGNMENT = pattern('gm')`${STATEMENT_START}(?<name>[A-Za-z_]\w{0,80})=(?<value>${VALUE})`;
const LOOP = /\bfor (\w+) in ([^;\n]{1,400})/g;
const LIST = /\b(\w{1,80})\+?=\(([^()]{1,1000})\)/g;
const WHOLE_LIST = /"?\$\{(\w+)\[@\]\}"?/;
const TYPED_IN = /^[ \t]{0,20}(?:read|ask\w{0,20})(?: -\w{1,4}| "[^"\n]{0,200}"){0,6} ([A-Z_]{3,80})\b/gm;
const VARIABLE = /\$\{(\w+)(?::?[-=]([^{}]*)|[^{}]*)\}|\$(\w+|[@*])/g;
/** As in a usage text, which tells the user to set it. */
const SHOWN = /\.{3}|<|your|xxx/i;
const MOST_ASSIGNMENTS = 50;
const MOST_OTHERS = 6;
const DEEPEST = 8;
const LONGEST = 400;

interface Assignment {
  readonly value: string;
  readonly from: number;
  /** Where it starts to hold. */
  readonly start: number;
  /** An item of a loop, or one branch's value for a constant: the one before it may hold instead. */
  readonly isOneOfSeveral: boolean;
}

export interface ShellValues {
  /** Without quotes, as it is at an offset. */
  readonly expand: (word: string, offset: number) => string;
  /** Its other values, by its first variable that has several. */
  readonly othersOf: (word: string, offset: number) => string[];
  /** The script gives the variable a value that is not the environment's, without looking there first. */
  readonly isOwn: (name: string) => boolean;
}

export function shellValuesIn(text: string): ShellValues {
  let all: ReadonlyMap<string, readonly Assignment[]> | undefined;
  const assignmentsOf = (name: string): readonly Assignment[] => (all ??= assignmentsIn(text)).get(name) ?? [];
  let typed: ReadonlySet<string | undefined> | undefined;
  const owned = new Map<string, boolean>();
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
        .filter(({ value }) => !/^"?\$\{?\d(?::-|:\?[^}]*)?\}?"?$/.test(value));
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
    othersOf(word, offset) {
      const [variable = '', name = ''] =
        [...word.slice(0, LONGEST).matchAll(/\$\{?(\w+)\}?/g)].find(
          (match) => assignmentsOf(match[1] ?? '').length > 1,
        ) ?? [];
      const earlier = assignmentsOf(name)
        .slice(0, MOST_ASSIGNMENTS)
        .filter(({ start }) => start <= offset);
      const first = Math.max(
        0,
        earlier.findLastIndex(({ isOneOfSeveral }) => !isOneOfSeveral),
      );
      return earlier
        .slice(first, -1)
        .slice(0, MOST_OTHERS)
        .map(({ value, from }) =>
          expand(
            word.replace(variable, () => expand(value, from)),
            offset,
          ),
        );
    },
    isOwn: (name) =>
      remembered(owned, name, () =>
        assignmentsOf(name).length > 0
          ? assignmentsOf(name).every(({ value }) => !value.match(/\w+/g)?.includes(name) && !SHOWN.test(value)) &&
            !new RegExp(`-[zn] "?\\$\\{?${name}\\b|\\{${name}:[-?]`).test(text.slice(0, assignmentsOf(name)[0]?.from))
          : (typed ??= new Set(Array.from(matchesOf(text, TYPED_IN), (match) => match[1]))).has(name) &&
            !text.includes(`{${name}:`),
      ),
  };
}

function assignmentsIn(text: string): Map<string, Assignment[]> {
  const given = Array.from(
    matchesOf(text, ASSIGNMENT),
    ({ index, 0: written, groups: { name = '', value = '' } = {} }) => ({
      name,
      value: value.startsWith('(') ? UNKNOWN : value,
      from: index,
      start: index + written.length,
      isOneOfSeveral: /^[\s)]+[A-Z_]+=/.test(written) && !value.includes(name),
    }),
  );
  const lists = groupBy(text.includes('[@]') ? [...matchesOf(text, LIST)] : [], (match) => match[1]);
  const itemsOf = (_: string, name: string): string =>
    (lists.get(name) ?? [])
      .slice(0, MOST_OTHERS)
      .map((match) => match[2]?.replace(/(?:^|\s)#.*/g, ''))
      .join(' ') || UNKNOWN;
  const items = [...matchesOf(text, LOOP)].flatMap(({ index, 1: name = '', 2: list = '' }) =>
    (
      list
        .replace(WHOLE_LIST, itemsOf)
        .replace(/"?\$\(.*/, UNKNOWN)
        .match(/(?:"[^"]*"|[^\s"])+/g) ?? []
    )
      .slice(0, MOST_ASSIGNMENTS)
      .map((value, i) => ({
        name,
        value,
        from: index,
        start: index,
        isOneOfSeveral: i > 0,
      })),
  );
  return groupBy(
    [...given, ...items].sort((a, b) => a.start - b.start),
    ({ name }) => name,
  );
}
