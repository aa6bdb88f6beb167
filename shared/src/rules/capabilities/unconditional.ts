// Whether a place in a script is reached on every run. It goes by indents, which read alike in every language.
import { codeOf } from '../../measures/capabilities/code-text.js';
import type { Document } from '../../skill/document.js';
import { linesOf, type Line } from '../../text/lines.js';
import { memoize, remembered } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { lastStartingBy } from '../../text/span.js';

interface Nested extends Line {
  readonly indent: number;
  /** The line that opens its block. */
  readonly parent: Nested | undefined;
  /** The line that opens the function that it is in, which may be itself. */
  readonly routine: Line | undefined;
}

const BRANCH = /(?<![\w./-])(?:if|then|elif|else|case|switch|while|except|catch) ?[\s(:{]/;
const TEST = /(?:^|[\s;])(?:\[\[?|test|grep -q\w{0,4}) [^;]{0,200}(?:&&|\|\|)/;
const CONDITION = anyOf([BRANCH, TEST, /\w (?:&&|\?) (?:await )?(?:[\w.]{1,40}\(|$)/]);
// The test for being run as a program, and a command that is itself the test.
const NO_CONDITION = /__name__|require\.main|import\.meta|^\s*if (?:! )?$/;
const ROUTINE = anyOf([
  /\b(?:def|function|class) ([\w-]{1,60})/,
  /^\s{0,40}([\w-]{1,60}) ?\(\) ?\{/,
  /\b(?:const|let) (\w{1,60}) = (?:async )?(?:function\b|\([^()]{0,200}\)[^=]{0,60}=>)/,
]);
const WAY_OUT = /\b(?:exit|return)\b/;
const JAVASCRIPT = /\.[cm]?[jt]s$/;
const [MOST_DEPTH, MOST_CALLS, LONGEST_LINE] = [4, 4, 400];

export function hasCondition(code: string): boolean {
  return CONDITION.test(`${code} `) && !NO_CONDITION.test(code);
}

/** No condition encloses it, no way out comes before it, and if it is in a function the same holds for a call of that. */
export function isAlwaysReached(script: Document, offset: number): boolean {
  return remembered(answersIn(script), offset, () => reaches(nestedLinesOf(script), offset, MOST_DEPTH));
}

const answersIn = memoize<Document, Map<number, boolean>>(() => new Map());

function reaches(lines: readonly Nested[], offset: number, depth: number): boolean {
  const line = lastStartingBy(lines, offset);
  if (!line || hasCondition(line.text.slice(0, offset - line.start))) return false;
  for (let above = line.parent; above; above = above.parent) if (hasCondition(above.text)) return false;
  const { routine } = line;
  if (lines.some((each) => each.end < line.start && each.routine === routine && WAY_OUT.test(each.text))) return false;
  if (!routine) return true;
  const name = ROUTINE.exec(routine.text)?.slice(1).find(Boolean) ?? '';
  const call = new RegExp(`(?<![\\w.$-])${name}(?![\\w-])`);
  const calls = depth > 0 ? lines.filter((each) => each.routine !== routine && call.test(each.text)) : [];
  return calls
    .filter(({ text }) => !text.includes('export'))
    .slice(0, MOST_CALLS)
    .some(({ start, text }) => reaches(lines, start + text.search(call), depth - 1));
}

const nestedLinesOf = memoize(({ text, file = '' }: Document): readonly Nested[] => {
  const nested: Nested[] = [];
  // A shell's comments and strings are near enough to Python's.
  const { bare } = codeOf(text, JAVASCRIPT.test(file) ? 'javascript' : 'python');
  for (const whole of linesOf(bare.replaceAll(')\n{', ') {'))) {
    const line = { ...whole, text: whole.text.slice(0, LONGEST_LINE) };
    const indent = line.text.search(/\S/);
    // Such a line goes on with the one that opened the block.
    if (indent < 0 || /^(?:\)|\{\s*$)/.test(line.text.slice(indent))) continue;
    let parent = nested.at(-1);
    while (parent && parent.indent >= indent) parent = parent.parent;
    nested.push({ ...line, indent, parent, routine: ROUTINE.test(line.text) ? line : parent?.routine });
  }
  return nested;
});
