// The one pass that cuts a sentence into tokens.
import { composed } from '../text/accents.js';
import type { Span } from '../text/span.js';
import { codeAt, hashWith, knownCodeOf, SYMBOL } from './symbols.js';

/** A symbol for each token, and where each starts and ends. */
export interface Scanned {
  readonly symbols: string;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

const codeOf = (symbol: string): number => symbol.charCodeAt(0);
const [CODE, NUMBER, NAME, FOREIGN] = [SYMBOL.code, SYMBOL.number, SYMBOL.name, SYMBOL.foreign].map(codeOf) as [
  number,
  number,
  number,
  number,
];

/** What is not here, such as emphasis and the brackets of a link, makes no token. */
const MARKS = new Map(
  Object.entries({
    ',': ',，、',
    ':': ':：',
    ';': ';；',
    '.': '.!。！',
    '?': '?？',
    '(': '(（',
    ')': ')）',
    '|': '|',
    '/': '/',
    [SYMBOL.dash]: '—–',
    [SYMBOL.arrow]: '→⇒',
    [SYMBOL.quote]: '"“”«»「」',
    [SYMBOL.cross]: '❌✗✘✖⛔',
    [SYMBOL.tick]: '✅✓✔',
    [SYMBOL.warning]: '⚠',
  }).flatMap(([symbol, marks]) => Array.from(marks, (mark) => [codeOf(mark), codeOf(symbol)] as const)),
);
const LONGER_MARKS = [
  // The target of a link, and the line under the header of a table.
  { form: /\]\([^()\n]{0,2000}\)|-{3,}(?![->])/y },
  { form: /[-=]{1,2}>/y, symbol: SYMBOL.arrow },
  { form: /(?<= )--?(?=\s)/y, symbol: SYMBOL.dash },
  { form: /🚫/uy, symbol: SYMBOL.cross },
];

// Scripts without spaces are cut into pieces of about a word's worth.
const UNSPACED_WORD = String.raw`[\u3400-\u9FFF]{1,2}|[\u3040-\u30FF\u0E00-\u0E7F]{1,4}`;
const LETTER = String.raw`A-Za-z\u00C0-\u0DFF\u1100-\u11FF\u1E00-\u1FFF\uAC00-\uD7AF`;
const ANY_WORD = new RegExp(String.raw`[${LETTER}][${LETTER}\d]*(?:['-][${LETTER}\d]+){0,4}|${UNSPACED_WORD}`, 'y');
const NUMERAL = /\d+(?:[.,]\d+){0,4}/y;
// From where a word stops being one: "and/or" is two words, "docs/a.md" one name.
const REST_OF_NAME =
  /(?:[._@](?=[A-Za-z\d])|:\/\/|[/\\](?=[\w-]{0,60}[/\\._]\w))[\w@$~{}<>=&?#%+*:/\\.-]{0,2000}[\w}>/]/y;
const WHOLE_NAME = /(?<![\w)\]/.])(?:--?|\$\{?|~?\/|\.{1,2}\/|\.)[A-Za-z_.][\w@$~{}<>=&?#%+*:/\\.-]{0,2000}[\w}>/]/y;

const [LETTER_KIND, DIGIT_KIND, JOINER_KIND, GLUE_KIND, IDLE_KIND] = [1, 2, 3, 4, 5];
/** What the ASCII characters do in or beside a word. */
const KINDS = Uint8Array.from(
  { length: 0x80 },
  (_, code) =>
    [/[a-z]/i, /\d/, /['-]/, /[._@:/\\]/, /[\s*#[>]/].findIndex((kind) => kind.test(String.fromCharCode(code))) + 1,
);
const STOP = codeOf('.');

// Scanning never nests, so one set of lists serves every text.
const [codes, starts, ends]: [number[], number[], number[]] = [[], [], []];
let count = 0;
const MOST_ARGUMENTS = 8192;

/** Each sentence ends in a token of its own. A closing full stop is left out, so that `$` comes after the last word. */
export function scan(text: string, sentences: readonly Span[]): Scanned {
  count = 0;
  for (const { start, end } of sentences) {
    const first = count;
    scanSentence(text, start, end);
    if (count > first && codes[count - 1] === STOP) count--;
    add(codeOf(SYMBOL.sentenceEnd), end, end);
  }
  let symbols = '';
  for (let i = 0; i < count; i += MOST_ARGUMENTS)
    symbols += String.fromCharCode.apply(undefined, codes.slice(i, Math.min(count, i + MOST_ARGUMENTS)));
  return { symbols, starts: starts.slice(0, count), ends: ends.slice(0, count) };
}

/** Every character of prose passes through here. */
function scanSentence(text: string, from: number, limit: number): void {
  for (let at = from; at < limit;) {
    let char = text.charCodeAt(at);
    let kind = kindOf(char);
    if (kind !== LETTER_KIND) {
      at = kind === IDLE_KIND ? at + 1 : scanOther(text, at, limit);
      continue;
    }
    const start = at;
    let hash = 0;
    do {
      hash = hashWith(hash, char | 0x20);
      char = ++at < limit ? text.charCodeAt(at) : 0x20;
      kind = kindOf(char);
    } while (isInWord(kind) || (kind === JOINER_KIND && at + 1 < limit && isInWord(kindOf(text.charCodeAt(at + 1)))));
    const longer =
      (kind >= JOINER_KIND && kind <= GLUE_KIND && at + 1 < limit) || char >= 0xc0
        ? scanLongerWord(text, start, at, limit)
        : at;
    at = longer > at ? longer : add(codeAt(text, start, at, hash), start, at);
  }
}

/** The word may go on as a name, an abbreviation or a word of another language. */
function scanLongerWord(text: string, start: number, end: number, limit: number): number {
  const [char, next] = [text.charCodeAt(end), text.charCodeAt(end + 1)];
  if (char >= 0xc0 || kindOf(char) === JOINER_KIND)
    return endOf(ANY_WORD, text, start) > end ? scanOther(text, start, limit) : end;
  if (kindOf(next) === IDLE_KIND) return end;
  // "e.g." and "i.e." are words.
  const abbreviation = end === start + 1 && char === STOP && knownCodeOf(text.slice(start, end + 2).toLowerCase());
  if (abbreviation && kindOf(text.charCodeAt(end + 2)) !== LETTER_KIND)
    return add(abbreviation, start, Math.min(limit, end + (text[end + 2] === '.' ? 3 : 2)));
  const nameEnd = Math.min(limit, endOf(REST_OF_NAME, text, end));
  return nameEnd > end ? add(NAME, start, nameEnd) : end;
}

function scanOther(text: string, start: number, limit: number): number {
  const char = text.charCodeAt(start);
  if (char === CODE) {
    let end = start;
    while (end < limit && text.charCodeAt(end) === CODE) end++;
    return add(CODE, start, end);
  }
  if (kindOf(char) === DIGIT_KIND) return add(NUMBER, start, Math.min(limit, endOf(NUMERAL, text, start)));
  const isWord = char >= 0xc0 || kindOf(char) === LETTER_KIND;
  const mayBeName = start + 1 < limit && '-$~/.'.includes(text.charAt(start)) && text.charCodeAt(start + 1) !== 0x20;
  const end = isWord || mayBeName ? Math.min(limit, endOf(isWord ? ANY_WORD : WHOLE_NAME, text, start)) : start;
  if (end > start)
    return add(isWord ? (knownCodeOf(composed(text.slice(start, end).toLowerCase())) ?? FOREIGN) : NAME, start, end);
  const mark = MARKS.get(char);
  if (mark) return add(mark, start, start + 1);
  return '-=]\uD83D'.includes(text.charAt(start)) ? scanLongerMark(text, start, limit) : start + 1;
}

function scanLongerMark(text: string, start: number, limit: number): number {
  for (const { form, symbol } of LONGER_MARKS) {
    const end = Math.min(limit, endOf(form, text, start));
    if (end > start) return symbol ? add(codeOf(symbol), start, end) : end;
  }
  return start + 1;
}

function add(code: number, start: number, end: number): number {
  codes[count] = code;
  starts[count] = start;
  ends[count++] = end;
  return end;
}

function endOf(sticky: RegExp, text: string, from: number): number {
  sticky.lastIndex = from;
  return sticky.test(text) ? sticky.lastIndex : from;
}

function kindOf(char: number): number {
  return char < 0x80 ? (KINDS[char] as number) : 0;
}

function isInWord(kind: number): boolean {
  return kind === LETTER_KIND || kind === DIGIT_KIND;
}
