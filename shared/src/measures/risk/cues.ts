// One pass over a text finds the cues of all rules, in the same time however many there are (Aho and Corasick).
import { addTo } from '../../text/groups.js';

/** Plain ASCII texts. Letter case, spaces, line ends, quotation marks and emphasis make no difference. */
export type Cues = readonly string[];

/** For each list with a cue in the text, the offsets at which one ends. */
export type CueSearch = (text: string) => ReadonlyMap<Cues, readonly number[]>;

const WIDTH = 64;
const PASSED_OVER = 0;
// Characters may share a column: a cue that is found wrongly costs only a closer look.
const COLUMNS = new Uint8Array(0x10000).fill(WIDTH - 1);
for (let code = 0x21; code < 0x7f; code++) COLUMNS[code] = code - (code < 0x60 ? 0x20 : 0x40);
for (const mark of ' \t\n\u00A0"\'’`*>') COLUMNS[mark.charCodeAt(0)] = PASSED_OVER;
const NOTHING: ReturnType<CueSearch> = new Map();

/** Each of the first words before each of the second. */
export function pairsOf(first: Cues, second: Cues): Cues {
  return first.flatMap((one) => second.map((other) => `${one} ${other}`));
}

export function cueSearchFor(lists: readonly Cues[]): CueSearch {
  const { next, ending } = automatonFor(lists);
  const isEnd = Uint8Array.from(ending, ({ length }) => Math.sign(length));
  return (text) => {
    let found: Map<Cues, number[]> | undefined;
    for (let at = 0, state = 0; at < text.length; at++) {
      const column = COLUMNS[text.charCodeAt(at)] as number;
      state = next[state * WIDTH + column] as number;
      if (isEnd[state] === 0 || column === PASSED_OVER) continue;
      for (const list of ending[state] ?? []) addTo((found ??= new Map()), list, at);
    }
    return found ?? NOTHING;
  };
}

/** A state is the start of a cue. `next` has a row for each, and `ending` the lists with a cue that ends there. */
function automatonFor(lists: readonly Cues[]): { next: Uint16Array; ending: Cues[][] } {
  const branches = [new Map<number, number>()];
  const ending: Cues[][] = [[]];
  const grow = (state: number, char: string): number => {
    const column = COLUMNS[char.charCodeAt(0)] as number;
    if (column === PASSED_OVER) return state;
    if (!branches[state]?.has(column)) branches[state]?.set(column, branches.push(new Map()) - 1);
    return branches[state]?.get(column) ?? 0;
  };
  for (const list of lists) for (const cue of list) (ending[Array.from(cue).reduce(grow, 0)] ??= []).push(list);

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
