import { stemOf } from '../../text/stem.js';
import { detached } from '../../text/detached.js';

/** A content word. */
export interface Term {
  readonly stem: string;
  readonly word: string;
}

/** The content words of a text: each as first written, by its stem. */
export type Terms = ReadonlyMap<string, string>;

const UNSPACED = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF\u3040-\u30FF\u3400-\u9FFF]/;
const SPACED = /[a-z\d\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u0DFF\u1E00-\u1FFF\uAC00-\uD7AF]/;
const WORD = new RegExp(`${UNSPACED.source}+|${SPACED.source}{2,40}(?:['’][a-z]{1,2}\\b)?`, 'gi');
const CLITIC = /['’].*/;
const ONLY_HIRAGANA = /^[\u3040-\u309F]+$/;
const KOREAN_PARTICLE = /(?<=[\uAC00-\uD7AF]{2})(?:에서|으로|[은는이가을를의에로와과])$/;
const FUNCTION_WORDS = new Set(
  `about after all also am an and any are as ask asked asks at based be been before both but by can could did didn do does
  doesn don each etc even for from had has have he help her here him his how if in include includes including into is isn
  it its just like me mention mentions more my need needs no not of on one only or other our over please request requests
  says she should skill skills so some such than that the their them then there these they this those through to trigger
  triggers up us use used user users uses using via want wants was we were what when whenever where whether which who why
  will with within without would you your
  auf bei das dem den der des die ein eine für ich ist mit nach oder und von wenn zu zum zur
  au aux avec ce dans de du en est et je la le les ou par pour quand que qui sur un une
  com como con cuando da del dos el em las los os para por quando se um uma una
  的 了 和 与 或 在 是 我 你 请 把 将 为 对 等 时 当 一个 这个 帮 帮我 用户 使用 需要 可以 进行 用于`.split(/\s+/),
);

const MOST_REMEMBERED = 50_000;

const known = new Map<string, readonly Term[]>();
let segmenter: Intl.Segmenter | undefined;

/** In their order, with repeats. */
export function termListOf(text: string): Term[] {
  const terms: Term[] = [];
  for (const run of text.match(WORD) ?? [])
    for (const term of known.get(run) ?? learnt(detached(run))) terms.push(term);
  return terms;
}

export function termsIn(text: string): Terms {
  return byStem(termListOf(text));
}

export function byStem(list: readonly Term[]): Terms {
  const terms = new Map<string, string>();
  for (const { stem, word } of list) if (!terms.has(stem)) terms.set(stem, word);
  return terms;
}

/** The share of all their terms that both have (Jaccard), from 0 to 1. */
export function similarityOf(one: Terms, other: Terms): number {
  let shared = 0;
  for (const stem of one.keys()) if (other.has(stem)) shared++;
  return shared && shared / (one.size + other.size - shared);
}

function learnt(run: string): Term[] {
  const terms = (UNSPACED.test(run) ? segmentsOf(run) : [run.replace(CLITIC, '')]).flatMap((word) => {
    const lower = word.toLowerCase();
    // "US" and "IT" are names.
    const isAcronym = word.length === 2 && word !== lower && word === word.toUpperCase();
    return isAcronym || !FUNCTION_WORDS.has(lower) ? { stem: rootOf(lower), word } : [];
  });
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(run, terms);
  return terms;
}

/** A script that is written without spaces is cut by Unicode's dictionaries. */
function segmentsOf(run: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(run), ({ segment }) => segment).filter((word) => !ONLY_HIRAGANA.test(word));
}

/** Without Porter's final "i", so that a stem starts its word: "librar". */
function rootOf(lower: string): string {
  if (lower.charCodeAt(0) > 0x7f) return lower.replace(KOREAN_PARTICLE, '');
  const stem = stemOf(lower);
  return stem.length > 4 && stem.endsWith('i') ? stem.slice(0, -1) : stem;
}
