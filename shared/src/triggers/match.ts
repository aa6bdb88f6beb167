// The word match: BM25 over what a host lists. docs/triggers.md says how often it is right.
import { byStem, termListOf, type Terms } from '../measures/library/terms.js';
import type { Card, WordIndex } from '../measures/library/word-index.js';
import { composed } from '../text/accents.js';
import { memoize, recent, remembered } from '../text/memo.js';
import { sum } from '../text/numbers.js';
import { countsOf, keysOf } from './weights.js';

/** One with the path of a card in the index stands in for that card. */
export interface Placed extends Card {
  readonly path: string;
}

export interface Request {
  readonly terms: Terms;
  /** Its stems and pairs, each once. */
  readonly keys: readonly string[];
}

interface Holders {
  readonly places: readonly number[];
  readonly counts: readonly number[];
}

const SATURATION = 1.6;
const LENGTH_EFFECT = 0.75;
const PAIR_WEIGHT = 0.4;
/** Only so much of a request is matched. */
const MOST_CHARS = 4_000;
const MOST_REMEMBERED = 2_000;

export const requestOf = recent((given: string): Request => {
  const list = termListOf(composed(given.slice(0, MOST_CHARS)));
  return { terms: byStem(list), keys: [...new Set(keysOf(list))] };
}, MOST_REMEMBERED);

/** The score of each card of the index, and last that of `own`. Nothing is indexed again when only `own` changes. */
export function scoresFor(request: Request, index: WordIndex<Placed>, own?: Placed): Float64Array {
  const { lengths, total, placeOf } = sizesOf(index);
  const scores = new Float64Array(lengths.length + 1);
  const replaced = own && placeOf.get(own.path);
  const [ownCounts, staleCounts] = [own, index.cards[replaced ?? -1]].map((card) => card && countsOf(card));
  const cards = lengths.length + Number(!!ownCounts) - Number(!!staleCounts);
  const meanLength = (total + (ownCounts?.length ?? 0) - (staleCounts?.length ?? 0)) / cards;
  const strengthOf = (count: number, length: number): number =>
    (count * (SATURATION + 1)) / (count + SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / meanLength));

  for (const key of request.keys) {
    const { places, counts } = holdersOf(index, key);
    const ownCount = ownCounts?.of.get(key);
    const holders = places.length + Number(!!ownCount) - Number(!!staleCounts?.of.has(key));
    const weight = (key.includes(' ') ? PAIR_WEIGHT : 1) * rarityOf(holders, cards);
    for (let i = 0; i < places.length; i++) {
      const place = places[i] as number;
      (scores[place] as number) += weight * strengthOf(counts[i] as number, lengths[place] as number);
    }
    if (ownCount) (scores[lengths.length] as number) += weight * strengthOf(ownCount, ownCounts?.length ?? 0);
  }
  if (replaced !== undefined) scores[replaced] = 0;
  return scores;
}

/** The request's words that count for a card, as the request writes them, the rarest first. */
export function matchedWords(request: Request, index: WordIndex<Placed>, card: Card): string[] {
  return byRarity(request, index, (stem) => countsOf(card).of.has(stem));
}

export function byRarity({ terms }: Request, index: WordIndex<Placed>, isKept: (stem: string) => boolean): string[] {
  return [...terms]
    .filter(([stem]) => isKept(stem))
    .sort(([a], [b]) => index.placesOf(a).length - index.placesOf(b).length)
    .map(([, word]) => word);
}

function rarityOf(holders: number, cards: number): number {
  return Math.log(1 + (cards - holders + 0.5) / (holders + 0.5));
}

const sizesOf = memoize(({ cards }: WordIndex<Placed>) => {
  const lengths = cards.map((card) => countsOf(card).length);
  const placeOf = new Map(cards.map(({ path }, place) => [path, place]));
  return { lengths, total: sum(lengths, (length) => length), placeOf };
});

const knownHolders = memoize<WordIndex, Map<string, Holders>>(() => new Map());

function holdersOf(index: WordIndex, key: string): Holders {
  return remembered(knownHolders(index), key, () => {
    const countAt = (place: number): number => countsOf(index.cards[place] as Card).of.get(key) ?? 0;
    const [first = [], second = first] = key.split(' ').map(index.placesOf);
    const places = (first.length < second.length ? first : second).filter(countAt);
    return { places, counts: places.map(countAt) };
  });
}
