// Each token is written as one character, its symbol, so that a phrase runs as one search over a short string.
import { CODE_MARK } from './plain.js';

/** The tokens that are not words of the vocabulary. Punctuation stands for itself. */
export const SYMBOL = {
  code: CODE_MARK,
  number: '0',
  /** A path, an address, an option or an identifier outside a code span. */
  name: 'n',
  /** An unknown word with a letter outside a to z. */
  foreign: 'f',
  cross: 'x',
  tick: 'v',
  warning: 'w',
  arrow: '>',
  dash: '-',
  quote: '"',
  sentenceEnd: '\n',
} as const;

/** A word's symbol lies in the range for its ending. The first of each range stands for every unknown word. */
const ENDINGS = ['', 'ing', 'ed', 's', 'ly'] as const;
export type Ending = (typeof ENDINGS)[number];
const [FIRST_WORD, RANGE] = [0x3000, 0x2000];

const known = new Map<string, number>();
/** The same by hash, with open addressing, so that a word in a text is looked up without being cut out of it. */
const TABLE_SIZE = 1 << 14;
const tableCodes = new Uint16Array(TABLE_SIZE);
const tableWords = Array<string>(TABLE_SIZE).fill('');
const counts = ENDINGS.map(() => 0);
const announced: (() => Iterable<string>)[] = [];

/** Words are learnt when text is first read, so that loading a module costs nothing. */
export function announce(words: () => Iterable<string>): void {
  announced.push(words);
}

/** Symbols are good for as long as this stays the same, which it does once every module has loaded. */
export function vocabularySize(): number {
  while (announced.length > 0) for (const word of announced.pop()?.() ?? []) learn(word);
  return known.size;
}

export function knownCodeOf(word: string): number | undefined {
  return known.get(word);
}

/** `char` is a letter, a digit, a hyphen or an apostrophe, in lower case. */
export function hashWith(hash: number, char: number): number {
  return (Math.imul(hash, 31) + char) | 0;
}

/** For a word of such characters in a text, in any letter case. */
export function codeAt(text: string, start: number, end: number, hash: number): number {
  for (let slot = slotOf(hash); tableCodes[slot] !== 0; slot = (slot + 1) % TABLE_SIZE) {
    const word = tableWords[slot] as string;
    if (word.length !== end - start) continue;
    let i = 0;
    while (i < word.length && word.charCodeAt(i) === (text.charCodeAt(start + i) | 0x20)) i++;
    if (i === word.length) return tableCodes[slot] as number;
  }
  return FIRST_WORD + RANGE * endingAt(text, start, end);
}

export function isWordCode(code: number): boolean {
  return code >= FIRST_WORD || code === SYMBOL.name.charCodeAt(0) || code === SYMBOL.foreign.charCodeAt(0);
}

/** For a character class: the words with that ending, or all words. */
export function rangeOf(ending?: Ending): string {
  const [from, to] =
    ending === undefined ? [0, ENDINGS.length] : [ENDINGS.indexOf(ending), ENDINGS.indexOf(ending) + 1];
  return `${String.fromCharCode(FIRST_WORD + RANGE * from)}-${String.fromCharCode(FIRST_WORD + RANGE * to - 1)}`;
}

function learn(word: string): void {
  if (known.has(word)) return;
  const ending = endingAt(word, 0, word.length);
  counts[ending] = (counts[ending] ?? 0) + 1;
  const code = FIRST_WORD + RANGE * ending + counts[ending];
  known.set(word, code);
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = hashWith(hash, word.charCodeAt(i));
  let slot = slotOf(hash);
  while (tableCodes[slot] !== 0) slot = (slot + 1) % TABLE_SIZE;
  [tableCodes[slot], tableWords[slot]] = [code, word];
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> 18;
}

const [APOSTROPHE, D, E, G, I, L, N, S, U, Y] = Array.from("'degilnsuy", (char) => char.charCodeAt(0));

/** The place of a word's ending in `ENDINGS`. */
function endingAt(text: string, start: number, end: number): number {
  if (end - start < 4) return 0;
  const last = text.charCodeAt(end - 1) | 0x20;
  const second = text.charCodeAt(end - 2) | 0x20;
  const third = text.charCodeAt(end - 3) | 0x20;
  if (last === G) return end - start > 4 && second === N && third === I ? 1 : 0;
  if (last === D) return second === E && third !== E ? 2 : 0;
  if (last === S) return second === S || second === U || second === I || second === APOSTROPHE ? 0 : 3;
  return last === Y && second === L ? 4 : 0;
}
