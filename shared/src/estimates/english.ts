// What the models count in the words of an English statement.
import { FUNCTION_WORDS } from '../prose/vocabulary/cues.js';
import { detached } from '../text/detached.js';
import { recent, remembered } from '../text/memo.js';
import { countIn } from '../text/pattern.js';
import { stemOf } from '../text/stem.js';
import { lowerWordsIn, pairOf, stemsIn, UNKNOWN_WORD, type Lexicon } from './lexicon.js';

export const ENGLISH_SORTS = [
  ...(['unknown', 'rare', 'uncommon', 'grammar', 'the', 'and', 'negation', 'titleCase', 'abstract'] as const),
  ...(['letters', 'inFragment', 'inFiller', 'knownPair', 'strangePair'] as const),
];

export interface English {
  /** Its words' ids, in order. */
  readonly ids: readonly number[];
  /** In the order of `ENGLISH_SORTS`. */
  readonly counts: readonly number[];
}

/** All that is asked of one word, so that it is looked up once. */
interface Word {
  readonly id: number;
  readonly letters: number;
  /** The places in `ENGLISH_SORTS` of those that it is of. */
  readonly sorts: readonly number[];
}

const AT = Object.fromEntries(ENGLISH_SORTS.map((sort, i) => [sort, i])) as Record<
  (typeof ENGLISH_SORTS)[number],
  number
>;
const GRAMMAR = new Set(stemsIn(FUNCTION_WORDS));
const NEGATIONS = new Set(stemsIn("not no never don't doesn't without only"));
const TITLE_CASE = /[a-z] [A-Z](?=[a-z])/g;
const ABSTRACT = /(?:tion|ment|ity|ness|ive)s?\b/g;
/** Shares of repositories. */
const [RARE, UNCOMMON] = [0.2, 0.45];
const MOST_REMEMBERED = 50_000;
const MOST_SENTENCES = 500;
const READERS = new WeakMap<Lexicon, (text: string) => English>();

export function englishIn(text: string, isFiller: boolean, lexicon: Lexicon): English {
  const english = remembered(READERS, lexicon, readerFor)(text);
  return isFiller ? { ...english, counts: english.counts.with(AT.inFiller, english.ids.length) } : english;
}

/** An edit leaves all but one of its section's sentences as they were. */
function readerFor(lexicon: Lexicon): (text: string) => English {
  const known = new Map<string, Word>();
  return recent((text) => read(text, lexicon, known), MOST_SENTENCES);
}

function read(text: string, lexicon: Lexicon, known: Map<string, Word>): English {
  const counts = Array<number>(ENGLISH_SORTS.length).fill(0);
  const ids: number[] = [];
  let last = UNKNOWN_WORD;
  for (const written of lowerWordsIn(text)) {
    const { id, letters, sorts } = known.get(written) ?? learnt(detached(written), lexicon, known);
    for (let i = 0; i < sorts.length; i++) (counts[sorts[i] as number] as number)++;
    (counts[AT.letters] as number) += letters;
    if (last !== UNKNOWN_WORD && id !== UNKNOWN_WORD)
      (counts[lexicon.knowsPair(pairOf(last, id)) ? AT.knownPair : AT.strangePair] as number)++;
    ids.push((last = id));
  }
  if (ids.length === 0) return { ids, counts };
  counts[AT.titleCase] = countIn(text, TITLE_CASE);
  counts[AT.abstract] = countIn(text, ABSTRACT);
  if (counts[AT.grammar] === 0) counts[AT.inFragment] = ids.length;

  return { ids, counts };
}

function learnt(written: string, { idOf, spreadOf }: Lexicon, known: Map<string, Word>): Word {
  const stem = stemOf(written);
  const id = idOf(stem);
  const sorts: number[] = [];
  if (id === UNKNOWN_WORD) sorts.push(AT.unknown);
  else if (spreadOf(id) < UNCOMMON) sorts.push(spreadOf(id) < RARE ? AT.rare : AT.uncommon);
  if (GRAMMAR.has(stem)) sorts.push(AT.grammar);
  if (stem === 'the' || stem === 'and') sorts.push(AT[stem]);
  if (NEGATIONS.has(stem)) sorts.push(AT.negation);
  const word = { id, letters: stem.length, sorts };
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(written, word);
  return word;
}
