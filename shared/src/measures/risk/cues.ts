// One pass over a text finds the cues of all rules, in the same time however many there are (Aho and Corasick).
import { addTo } from '../../text/groups.js';

/**
 * Plain ASCII texts. Letter case, spaces, line ends, quotation marks and emphasis make no difference. A cue of small
 * letters alone is a whole word; any other may start or end within one.
 */
export type Cues = readonly string[];

/** For each list with a cue in the text, the offsets at which one ends. */
export type CueSearch = (text: string) => ReadonlyMap<Cues, readonly number[]>;

interface Ending {
  readonly list: Cues;
  /** Of a cue that is a whole word. */
  readonly length: number | undefined;
}

const WIDTH = 64;
const PASSED_OVER = 0;
// Characters may share a column: a cue that is found wrongly costs only a closer look.
const COLUMNS = new Uint8Array(0x10000).fill(WIDTH - 1);
for (let code = 0x21; code < 0x7f; code++) COLUMNS[code] = code - (code < 0x60 ? 0x20 : 0x40);
for (const mark of ' \t\n\u00A0"\'’`*>') COLUMNS[mark.charCodeAt(0)] = PASSED_OVER;
const LETTER = /[a-z]/i;
const NOTHING: ReturnType<CueSearch> = new Map();

/** Each of the first words before each of the second. */
export function pairsOf(first: Cues, second: Cues): Cues {
  return first.flatMap((one) => second.map((other) => `${one} ${other}`));
}

export function cueSearchFor(lists: readonly Cues[]): CueSearch {
  const { next, ending } = automatonFor(lists);
  const isEnd = Uint8Array.from(ending, ({ length }) => Math.sign(length));
  return (text) => {
    const ends = endsIn(text, next, isEnd);
    if (ends.length === 0) return NOTHING;
    const found = new Map<Cues, number[]>();
    for (const { at, state } of ends) {
      for (const { list, length } of ending[state] ?? [])
        if (length === undefined || !LETTER.test(text.charAt(at - length) + text.charAt(at + 1)))
          addTo(found, list, at);
    }
    return found;
  };
}

/** Every character passes through here, so it does nothing else. */
function endsIn(text: string, next: Uint16Array, isEnd: Uint8Array): { at: number; state: number }[] {
  const ends: ReturnType<typeof endsIn> = [];
  for (let at = 0, state = 0, { length } = text; at < length; at++) {
    const column = COLUMNS[text.charCodeAt(at)] as number;
    state = next[state * WIDTH + column] as number;
    if (isEnd[state] === 1 && column !== PASSED_OVER) ends.push({ at, state });
  }
  return ends;
}

/** A state is the start of a cue. `next` has a row for each, and `ending` the cues that end there. */
function automatonFor(lists: readonly Cues[]): { next: Uint16Array; ending: Ending[][] } {
  const branches = [new Map<number, number>()];
  const ending: Ending[][] = [[]];
  const grow = (state: number, char: string): number => {
    const column = COLUMNS[char.charCodeAt(0)] as number;
    if (column === PASSED_OVER) return state;
    if (!branches[state]?.has(column)) branches[state]?.set(column, branches.push(new Map()) - 1);
    return branches[state]?.get(column) ?? 0;
  };
  for (const list of lists) {
    for (const cue of list) {
      const length = /^[a-z]+$/.test(cue) ? cue.length : undefined;
      (ending[Array.from(cue).reduce(grow, 0)] ??= []).push({ list, length });
    }
  }

  const next = new Uint16Array(branches.length * WIDTH);
  // Shortest first, each with the state for the longest end of it that starts a cue too.
  const queue = [{ state: 0, fallback: 0 }];
  for (const { state, fallback } of queue) {
    next.copyWithin(state * WIDTH, fallback * WIDTH, (fallback + 1) * WIDTH);
    next[state * WIDTH + PASSED_OVER] = state;
    ending[state] = (ending[state] ?? []).concat(ending[fallback] ?? []);
    branches[state]?.forEach((branch, column) => {
      queue.push({ state: branch, fallback: next[state * WIDTH + column] as number });
      next[state * WIDTH + column] = branch;
    });
  }
  return { next, ending };
}
