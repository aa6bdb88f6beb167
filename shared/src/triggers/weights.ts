// How much each word, and each pair of words, says about a request or a skill.
import { RULING_OUT } from '../measures/description/occasion.js';
import { termListOf, type Term } from '../measures/library/terms.js';
import type { Card } from '../measures/library/word-index.js';
import { phrase } from '../prose/phrase.js';
import { wordsIn } from '../prose/sentences.js';
import { CLOSE, OPEN } from '../prose/vocabulary/grammar.js';
import { memoize } from '../text/memo.js';

/** By stem, or by two stems with a space between. */
export interface Counts {
  readonly of: ReadonlyMap<string, number>;
  /** In words. */
  readonly length: number;
}

const NAME_WEIGHT = 2;
const OPENS_BRACKET = phrase`^ ${OPEN}`;

/** What a description rules out counts for nothing. */
export const countsOf = memoize(({ name, text }: Card): Counts => {
  const of = new Map<string, number>();
  let length = 0;
  const add = (part: string, weight: number): void => {
    const terms = termListOf(part);
    length += weight * terms.length;
    for (const key of keysOf(terms)) of.set(key, (of.get(key) ?? 0) + weight);
  };
  add(name, NAME_WEIGHT);
  for (const part of claimsIn(text)) add(part, 1);
  return { of, length };
});

/** Every stem, then every pair of neighbours. */
export function keysOf(terms: readonly Term[]): string[] {
  const stems = terms.map(({ stem }) => stem);
  return stems.concat(stems.slice(1).map((stem, i) => `${stems[i]} ${stem}`));
}

function claimsIn(text: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { found, before, after } of wordsIn(text).findAll(RULING_OUT)) {
    if (found.start < from) continue;
    const isBracketed = found.has(OPENS_BRACKET) || before.count(OPEN) > before.count(CLOSE);
    parts.push(text.slice(from, found.start));
    from = Math.max(found.end, (isBracketed ? after.beforeFirst(CLOSE) : after).end);
  }
  return [...parts, text.slice(from)];
}
