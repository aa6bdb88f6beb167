// How two copies of a text differ, apart from what was changed to suit a host.
import { diffArrays } from 'diff';
import { linesOf, type Line } from '../../text/lines.js';
import { anyOf } from '../../text/pattern.js';

/** The first lines of a run that differs. One side is absent where only the other has lines. */
export interface Difference {
  readonly own: Line | undefined;
  readonly other: Line | undefined;
  /** The line of one's own at or before it. */
  readonly near: Line | undefined;
}

interface Run extends Pick<Difference, 'near'> {
  readonly own: Line[];
  readonly other: Line[];
}

const OF_A_HOST = anyOf([
  /[Cc]laude|CLAUDE|[Cc]odex|CODEX|[Gg]emini|GEMINI|[Cc]opilot|Cursor|[Oo]pen[Cc](?:ode|law)|AGENTS\.md|SKILL\.md/,
  /\.(?:agents|cursor|pi)\b|\.github\/skills|\$ARGUMENTS|mcp__|AskUserQuestion|TodoWrite|WebFetch|WebSearch|[Ss]ub-?agent/,
  /\b(?:Task|Agent|Skill|Bash|Read|Write|Edit)(?:\(|`? tool)|(?:^|[\s`(])\$[a-z]+-[a-z]|^<!--/,
]);
/** Past this many lines the two are different texts, and comparing them would slow typing. */
const MOST_EDITS = 120;
const ADAPTATIONS_OF_A_PORT = 4;

/** Blank lines and rules say nothing. */
export function comparableLinesOf(text: string): Line[] {
  return linesOf(text).filter((line) => /[\p{L}\d]/u.test(line.text));
}

/** Nothing for another text, or for a port, in which most of what differs names a host or its tools. */
export function differencesBetween(own: Line[], other: Line[]): Difference[] | undefined {
  const comparator = (a: Line, b: Line): boolean => a.text === b.text;
  const changes = diffArrays(own, other, { comparator, maxEditLength: MOST_EDITS });
  if (!changes) return undefined;
  const runs: Run[] = [];
  let passed = 0;
  changes.forEach(({ added, removed, value }, i) => {
    if (added || removed) {
      const goesOn = changes[i - 1]?.added || changes[i - 1]?.removed;
      if (!goesOn) runs.push({ own: [], other: [], near: own[Math.max(0, passed - 1)] });
      runs.at(-1)?.[added ? 'other' : 'own'].push(...value);
    }
    if (!added) passed += value.length;
  });
  const reworded = runs.filter(isReworded).flatMap(lineByLine).filter(isReworded);
  const drifted = reworded.filter((run) => ![...run.own, ...run.other].some(({ text }) => OF_A_HOST.test(text)));
  if (reworded.length - drifted.length >= Math.max(ADAPTATIONS_OF_A_PORT, drifted.length)) return undefined;
  return drifted.map((run) => ({ own: run.own[0], other: run.other[0], near: run.own[0] ?? run.near }));
}

/** So that a line that was adapted to a host does not excuse the next. */
function lineByLine(run: Run): Run[] {
  if (run.own.length !== run.other.length) return [run];
  return run.own.map((line, i) => ({ own: [line], other: run.other.slice(i, i + 1), near: line }));
}

function isReworded({ own, other }: Run): boolean {
  return wordsIn(own) !== wordsIn(other);
}

/** So that wrapping, emphasis and the mark before a command's name make no difference. */
function wordsIn(lines: readonly Line[]): string {
  return lines.map(({ text }) => text.replace(/[\s*_`'"“”‘’/$|\\-]+/g, '')).join('');
}
