import { stemOf } from '../text/stem.js';
import type { Bag } from './linear.js';

/** The English words that the models know, as stems. */
export interface Lexicon {
  readonly idOf: (stem: string) => number;

  /** The share of repositories that use a word. */
  readonly spreadOf: (id: number) => number;
  /** Whether several repositories have the one stem right after the other. */
  readonly knowsPair: (pair: number) => boolean;
}

/** The first ids stand for no one word. */
export const [UNKNOWN_WORD, RARE_WORD] = [0, 1];
export const RESERVED_IDS = 2;
/** Ids rise as words get rarer, and only so many have weights of their own. */
export const WEIGHED_WORDS = 3_000;

const WORD = /[a-z]{1,30}(?:'[a-z]{1,4})?/g;

export function stemsIn(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map(stemOf);
}

/** One number for two known words in a row. */
export function pairOf(first: number, second: number): number {
  return first * 0x4000 + second;
}

/** Where a pair sets its bits in a Bloom filter of this many bits. */
export function bitsOf(pair: number, size: number): [number, number, number] {
  const hash = (seed: number): number => {
    const mixed = Math.imul(pair ^ (pair >>> 13), seed);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2) % size;
  };
  return [hash(0x9e3779b1), hash(0xc2b2ae35), hash(0x27d4eb2f)];
}

/** A word weighs less with each repeat. `prior` stands for words not yet written, so that one word never decides. */
export function bagOf(counts: ReadonlyMap<number, number>, prior: number): Bag {
  const values = Array.from(counts.values(), (count) => Math.log1p(count));
  const length = Math.sqrt(values.reduce((total, value) => total + value * value, prior));
  return { ids: [...counts.keys()], values: values.map((value) => value / length) };
}

export function countsOf(ids: readonly number[]): Map<number, number> {
  return weighedCountsOf([{ ids, weight: 1 }]);
}

// All 0 between calls. A whole body is added up at each keystroke, which takes a Map several times as long.
const SUMS = new Float64Array(WEIGHED_WORDS);

/** Each weight is above 0. */
export function weighedCountsOf(
  texts: readonly { readonly ids: readonly number[]; readonly weight: number }[],
): Map<number, number> {
  const used: number[] = [];
  for (const { ids, weight } of texts)
    for (const id of ids) {
      const weighed = id < WEIGHED_WORDS ? id : RARE_WORD;
      if (SUMS[weighed] === 0) used.push(weighed);
      (SUMS[weighed] as number) += weight;
    }
  const counts = new Map<number, number>();
  for (const id of used) {
    counts.set(id, SUMS[id] as number);
    SUMS[id] = 0;
  }
  return counts;
}
