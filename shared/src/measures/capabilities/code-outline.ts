// Where a script defines, assigns, calls and returns.
import { groupBy } from '../../text/groups.js';
import { remembered } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { contains, countWhile, lastStartingBy, lineAround, slice, type Span } from '../../text/span.js';
import { argumentsAt, endOfExpression, type Code } from './code-text.js';

export interface Routine extends Span {
  readonly name: string;
  readonly open: number;
}

/** Where the value starts. */
type Assigned = Pick<Span, 'start'>;

export interface Outline {
  readonly statementAt: (start: number) => Span;
  readonly routineAround: (at: number) => Routine | undefined;
  /** The assignments that may hold at an offset within a routine, and the first at the top level. */
  readonly assignedAt: (
    name: string,
    at: number,
    routine: Routine | undefined,
  ) => { local: Assigned[]; top: Assigned | undefined };
  /** Where an option's default starts, or the value of each field of that name. */
  readonly fieldsNamed: (holder: string, name: string) => number[];
  /** The opening bracket of each of the first calls. */
  readonly callsOf: (name: string) => number[];
  /** Nothing if no such routine is defined. */
  readonly returnsOf: (name: string) => Span[] | undefined;
  /** The brackets that hold what is added to a list within a stretch. */
  readonly additionsTo: (name: string, within: Span) => Span[];
}

const TARGET = /^([ \t]*)(?:export )?(?:const |let |var )?((?:self\.|this\.)?\w+)/;
const OTHER_TARGETS = /(?:, \w+){1,4}(?= = [\w.]{1,60}\()/;
const TYPE = / ?: ?[\w.| ]{1,60}?(?:\[[\w.,|[\] ]{1,60}?)?/;
const ASSIGNMENT = pattern('gm')`${TARGET}(?:${OTHER_TARGETS}|${TYPE})? {0,30}=(?![=>])\s*`;
const LOOP = /\bfor (?:\((?:const|let) )?(\w+) (?:in|of) /g;
const ROUTINE = anyOf(
  [
    /^[ \t]{1,8}(?:(?:private|public|static|async) ){1,3}(\w+)(?:<\w+>)?\(/,
    /\b(?:def|function) (\w+) ?\(/,
    /\b(?:const|let) (\w+) = (?:async )?\((?=[^()]{0,200}\)[^=\n]{0,60}=>)/,
  ],
  'gm',
);
export const OPTIONS = /^(?:args|opts|options)$/;
const CLASS_REACH = 3_000;
const CALL = /(?<!class )\b(\w+)\(/g;
const ADDITION = /\b(\w+)(?:\.(?:append|push|extend)(?=\()| \+= (?=\[))/g;
const GOES_ON = /\n[ \t]*[?:|.]|(?<=\|\||\?\?)\n/y;
const MOST_CALLS = 16;
const MOST_BRANCHES = 4;
const AFTER_ELSE = /\b(?:else|elif)\b[^\n]{0,200}\n$/;

export function outlineOf(code: Code): Outline {
  const { text, bare } = code;
  const routines: Routine[] = Array.from(
    matchesOf(bare, ROUTINE),
    ({ index, 0: { length }, 1: method, 2: one, 3: other }) => ({
      name: one === '__init__' ? classAbove(bare, index) : (method ?? one ?? other ?? ''),
      start: index,
      end: index + length,
      open: index + length - 1,
    }),
  );
  const assignments = groupBy(
    [
      ...Array.from(matchesOf(bare, ASSIGNMENT), ({ index, 0: { length }, 1: indent, 2: name = '' }) => ({
        name: name.replace(/^\w+\./, '.'),
        start: index + length,
        isTop: !indent,
      })),
      ...Array.from(matchesOf(bare, LOOP), ({ index, 0: { length }, 1: name = '' }) => ({
        name,
        start: index + length,
        isTop: false,
      })),
    ].sort((a, b) => a.start - b.start),
    ({ name }) => name,
  );
  let calls: Map<string, RegExpExecArray[]> | undefined;
  let additions: Map<string, RegExpExecArray[]> | undefined;
  const fields = new Map<string, number[]>();

  const goesOn = (at: number): boolean => ((GOES_ON.lastIndex = at), GOES_ON.test(bare));
  const statementAt = (start: number): Span => {
    let end = endOfExpression(code, start, ';\n,');
    for (let i = 0; i < 4 && goesOn(end); i++) end = endOfExpression(code, end + 1, ';\n,');
    return { start, end };
  };

  const indentAt = (offset: number): number => slice(bare, lineAround(bare, offset)).search(/\S/);

  /** An assignment that the way to `use` may pass by. */
  function isInBranch(assigned: number, use: number): boolean {
    const { start } = lineAround(bare, assigned);
    const above = bare.slice(Math.max(0, start - 220), start);
    const between = bare.slice(start, Math.min(use + 1, start + 2_000)).match(/^[ \t]*(?=\S)/gm) ?? [];
    const indent = indentAt(assigned);
    return (indentAt(use) < indent || AFTER_ELSE.test(above)) && between.some(({ length }) => length < indent);
  }

  /** Not one that is nested in it and has ended. */
  function routineAround(at: number): Routine | undefined {
    const count = countWhile(routines, ({ start }) => start <= at);
    const near = routines.slice(Math.max(0, count - 4), count);
    const indent = indentAt(at);
    return near.findLast(({ open }) => indentAt(open) < indent || !bare.slice(open, at).includes('\n')) ?? near.at(-1);
  }

  return {
    statementAt,
    routineAround,
    assignedAt(name, at, routine) {
      const all = assignments.get(name) ?? (name.startsWith('.') ? assignments.get(name.slice(1)) : undefined) ?? [];
      const isOwn = ({ start }: { start: number }): boolean =>
        start > (routine?.start ?? -1) && statementAt(start).end < at;
      if (name.startsWith('.')) return { local: all.slice(0, 1), top: all.find(({ isTop }) => isTop) };
      const before = all
        .slice(
          0,
          countWhile(all, ({ start }) => start <= at),
        )
        .slice(-MOST_BRANCHES)
        .filter(isOwn);
      const local = before.slice(
        Math.max(
          0,
          before.findLastIndex(({ start }) => !isInBranch(start, at)),
        ),
      );
      return { local, top: all.find(({ isTop }) => isTop) };
    },
    fieldsNamed(holder, name) {
      return remembered(fields, `${holder} ${name}`, () => {
        const form = OPTIONS.test(holder)
          ? `["'](?:--)?${name.replaceAll('_', '[-_]')}["'],[^()]{0,200}?\\bdefault=|\\b${holder}\\.${name} = `
          : `^[ \\t]*(?:["']?${name}["']?: (?![\\w[\\]]+ =)|(?:self\\.)?${name}(?:: \\w+)? = )`;
        return Array.from(matchesOf(text, new RegExp(form, 'gm')), ({ index, 0: { length } }) => index + length);
      }).filter((start) => bare[start] !== ' ');
    },
    callsOf(name) {
      calls ??= groupBy([...matchesOf(bare, CALL)], (call) => call[1] ?? '');
      return (calls.get(name) ?? [])
        .slice(0, MOST_CALLS)
        .map((call) => call.index + call[0].length - 1)
        .filter((open) => lastStartingBy(routines, open)?.open !== open);
    },
    additionsTo(name, within) {
      additions ??= groupBy([...matchesOf(bare, ADDITION)], (match) => match[1] ?? '');
      return (additions.get(name) ?? [])
        .slice(0, MOST_CALLS)
        .filter(({ index }) => contains(within, index))
        .map(({ index, 0: { length } }) => statementAt(index + length));
    },
    returnsOf(name) {
      const index = routines.findIndex((routine) => routine.name === name);
      const start = routines[index]?.end;
      if (start === undefined) return undefined;
      const body = bare.slice(start, Math.min(routines[index + 1]?.start ?? Infinity, start + 3_000));
      return Array.from(body.matchAll(/\breturn /g), ({ index }) => {
        const at = start + index + 'return '.length;
        // Of a tuple only the first item is followed, to the first name that it is unpacked into.
        const [first, second] = bare[at] === '(' ? argumentsAt(code, at) : [];
        return first && second ? first : statementAt(at);
      });
    },
  };
}

/** A constructor is called by the name of its class. */
function classAbove(bare: string, at: number): string {
  const above = bare.slice(Math.max(0, at - CLASS_REACH), at);
  return /^class (\w+)/.exec(above.slice(above.lastIndexOf('class ')))?.[1] ?? '';
}
