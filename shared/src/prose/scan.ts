// The one pass that cuts a sentence into tokens.
import { composed } from '../text/accents.js';
import type { Span } from '../text/span.js';
import { knownCodeOf, SYMBOL, unknownCodeOf } from './symbols.js';

/** Three lists of one length. */
export interface Scanned {
  readonly codes: number[];
  readonly starts: number[];
  readonly ends: number[];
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
const LONGER_MARKS = /(?<arrow>[-=]{1,2}>)|(?<dash>(?<= )--?(?=\s))|(?<cross>🚫)|\]\([^()\n]{0,2000}\)/uy;

// Scripts without spaces are cut into pieces of about a word's worth.
const UNSPACED_WORD = String.raw`[\u3400-\u9FFF]{1,2}|[\u3040-\u30FF\u0E00-\u0E7F]{1,4}`;
const LETTER = String.raw`A-Za-z\u00C0-\u0DFF\u1100-\u11FF\u1E00-\u1FFF\uAC00-\uD7AF`;
const ANY_WORD = new RegExp(String.raw`[${LETTER}][${LETTER}\d]*(?:['-][${LETTER}\d]+){0,4}|${UNSPACED_WORD}`, 'y');
const NUMERAL = /\d+(?:[.,]\d+){0,4}/y;
// From where a word stops being one: "and/or" is two words, "docs/a.md" one name.
const REST_OF_NAME =
  /(?:[._@](?=[A-Za-z\d])|:\/\/|[/\\](?=[\w-]{0,60}[/\\._]\w))[\w@$~{}<>=&?#%+*:/\\.-]{0,2000}[\w}>/]/y;
const WHOLE_NAME = /(?<![\w)\]/.])(?:--?|\$\{?|~?\/|\.{1,2}\/|\.)[A-Za-z_.][\w@$~{}<>=&?#%+*:/\\.-]{0,2000}[\w}>/]/y;

/** Adds the tokens of one sentence, and its end. A closing full stop is left out, so that `$` comes after the last word. */
export function scan(text: string, { start, end }: Span, into: Scanned): void {
  const first = into.codes.length;
  for (let at = start; at < end;) {
    const char = text.charCodeAt(at);
    if (char === 0x20) at++;
    else at = isLetter(char) ? scanWord(text, at, end, into) : scanOther(text, at, end, into);
  }
  if (into.codes.length > first && into.codes.at(-1) === codeOf('.'))
    for (const list of [into.codes, into.starts, into.ends]) list.pop();
  add(into, codeOf(SYMBOL.sentenceEnd), end, end);
}

function scanWord(text: string, start: number, limit: number, into: Scanned): number {
  let end = start;
  let capitals = 0;
  let char = text.charCodeAt(end);
  for (; end < limit; char = text.charCodeAt(++end)) {
    if (isLetter(char)) capitals |= ~char & 0x20;
    else if (!isDigit(char) && !((char === 0x27 || char === 0x2d) && isLetterOrDigit(text.charCodeAt(end + 1)))) break;
  }
  if (char !== 0x20 && end < limit) {
    if (char >= 0xc0 && endOf(ANY_WORD, text, start) > end) return scanOther(text, start, limit, into);
    // "e.g." and "i.e." are words.
    const abbreviation = end === start + 1 && char === 0x2e && knownCodeOf(text.slice(start, end + 2).toLowerCase());
    if (abbreviation && !isLetter(text.charCodeAt(end + 2)))
      return add(into, abbreviation, start, Math.min(limit, end + (text[end + 2] === '.' ? 3 : 2)));
    const nameEnd = Math.min(limit, endOf(REST_OF_NAME, text, end));
    if (nameEnd > end) return add(into, NAME, start, nameEnd);
  }
  const word = capitals ? text.slice(start, end).toLowerCase() : text.slice(start, end);
  return add(into, knownCodeOf(word) ?? unknownCodeOf(word), start, end);
}

function scanOther(text: string, start: number, limit: number, into: Scanned): number {
  const char = text.charCodeAt(start);
  const upTo = (pattern: RegExp): number => Math.min(limit, endOf(pattern, text, start));
  if (char === CODE) {
    let end = start;
    while (end < limit && text.charCodeAt(end) === CODE) end++;
    return add(into, CODE, start, end);
  }
  if (isDigit(char)) return add(into, NUMBER, start, upTo(NUMERAL));
  const wordEnd = char >= 0xc0 || isLetter(char) ? upTo(ANY_WORD) : start;
  if (wordEnd > start)
    return add(into, knownCodeOf(composed(text.slice(start, wordEnd).toLowerCase())) ?? FOREIGN, start, wordEnd);
  const nameEnd = '-$~/.'.includes(text.charAt(start)) ? upTo(WHOLE_NAME) : start;
  if (nameEnd > start) return add(into, NAME, start, nameEnd);
  const mark = MARKS.get(char);
  if (mark) return add(into, mark, start, start + 1);
  return '-=]\uD83D'.includes(text.charAt(start)) ? scanLongerMark(text, start, limit, into) : start + 1;
}

/** The target of a link is passed over. */
function scanLongerMark(text: string, start: number, limit: number, into: Scanned): number {
  LONGER_MARKS.lastIndex = start;
  const match = LONGER_MARKS.exec(text);
  const end = Math.min(limit, start + (match?.[0].length ?? 1));
  const kind = (['arrow', 'dash', 'cross'] as const).find((name) => match?.groups?.[name]);
  return kind ? add(into, codeOf(SYMBOL[kind]), start, end) : end;
}

function add({ codes, starts, ends }: Scanned, code: number, start: number, end: number): number {
  codes.push(code);
  starts.push(start);
  ends.push(end);
  return end;
}

function endOf(sticky: RegExp, text: string, from: number): number {
  sticky.lastIndex = from;
  return sticky.test(text) ? sticky.lastIndex : from;
}

function isLetter(char: number): boolean {
  return (char | 0x20) >= 0x61 && (char | 0x20) <= 0x7a;
}

function isDigit(char: number): boolean {
  return char >= 0x30 && char <= 0x39;
}

function isLetterOrDigit(char: number): boolean {
  return isLetter(char) || isDigit(char);
}
