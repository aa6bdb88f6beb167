// Which skills use which words. Overlaps are found in it, and requests are matched against it.
import { addTo } from '../../text/groups.js';
import { memoize, type Memoized } from '../../text/memo.js';
import { termsIn, type Terms } from './terms.js';

/** A name and the text that goes with it. */
export interface Card extends Memoized {
  readonly name: string;
  readonly text: string;
}

export interface WordIndex<Item extends Card = Card> extends Memoized {
  readonly cards: readonly Item[];
  /** The places in `cards` of those that have a stem in their name or text, rising. */
  readonly placesOf: (stem: string) => readonly number[];
}

/** Of the text alone. */
export const termsOf = memoize(({ text }: Card): Terms => termsIn(text));
const nameTermsOf = memoize(({ name }: Card): Terms => termsIn(name));
const NOWHERE: readonly number[] = [];

export function indexOf<Item extends Card>(cards: readonly Item[]): WordIndex<Item> {
  const places = new Map<string, number[]>();
  cards.forEach((card, place) => {
    const terms = termsOf(card);
    for (const stem of terms.keys()) addTo(places, stem, place);
    for (const stem of nameTermsOf(card).keys()) if (!terms.has(stem)) addTo(places, stem, place);
  });
  return { cards, placesOf: (stem) => places.get(stem) ?? NOWHERE, memo: [] };
}

export function uses(card: Card, stem: string): boolean {
  return termsOf(card).has(stem) || nameTermsOf(card).has(stem);
}
