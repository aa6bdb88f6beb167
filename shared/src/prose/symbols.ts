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
const counts = ENDINGS.map(() => 0);
const announced: (() => Iterable<string>)[] = [];

/** Words are learnt when text is first read, so that loading a module costs nothing. */
export function announce(words: () => Iterable<string>): void {
  announced.push(words);
}

/** Symbols are good for as long as this stays the same, which it does once every module has loaded. */
export function vocabularySize(): number {
  for (let words; (words = announced.pop());) for (const word of words()) learn(word);
  return known.size;
}

export function knownCodeOf(word: string): number | undefined {
  return known.get(word);
}

export function unknownCodeOf(word: string): number {
  return FIRST_WORD + RANGE * endingOf(word);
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
  const ending = endingOf(word);
  counts[ending] = (counts[ending] ?? 0) + 1;
  known.set(word, unknownCodeOf(word) + counts[ending]);
}

function endingOf(word: string): number {
  if (word.length < 4) return 0;
  switch (word.at(-1)) {
    case 'g':
      return word.length > 4 && word.endsWith('ing') ? 1 : 0;
    case 'd':
      return word.at(-2) === 'e' && word.at(-3) !== 'e' ? 2 : 0;
    case 's':
      return "sui'".includes(word.charAt(word.length - 2)) ? 0 : 3;
    case 'y':
      return word.at(-2) === 'l' ? 4 : 0;
    default:
      return 0;
  }
}
