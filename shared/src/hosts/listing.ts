// The list of skills that a host shows its model, and what it cuts to stay within its budget.
import { sum } from '../text/numbers.js';
import type { Host, ListingBudget } from './types.js';

export interface Listable {
  readonly name: string;
  readonly text: string;
  readonly path: string;
}

export interface Listing<Item extends Listable> {
  /** In the order given. `text` is what is left of the description. */
  readonly entries: readonly { readonly item: Item; readonly text: string; readonly characters: number }[];
  /** Before any cut. */
  readonly characters: number;
  /** Absent where it is not known. */
  readonly budget: number | undefined;
  readonly text: string;
}

export const USUAL_CONTEXT_TOKENS = 200_000;

/** Also stands for the form of a host whose own is not known. */
export function dashedEntry(name: string, text: string): string {
  return text ? `- ${name}: ${text}\n` : `- ${name}\n`;
}

export function roomIn({ characters, scales }: ListingBudget, contextTokens = USUAL_CONTEXT_TOKENS): number {
  return Math.round(characters * (scales ? contextTokens / USUAL_CONTEXT_TOKENS : 1));
}

/** Where whole descriptions are dropped, the last items lose theirs first. */
export function listingFor<Item extends Listable>(
  { listing }: Host,
  items: readonly Item[],
  budget: number | undefined,
): Listing<Item> {
  const entryOf = ({ name, path }: Item, text: string): string => (listing?.entry ?? dashedEntry)(name, text, path);
  const sizes = items.map((item) => entryOf(item, item.text).length);
  const characters = sum(sizes, (size) => size);
  const gap = characters - (budget ?? Infinity);
  const texts = items.map(({ text }) => text);
  if (gap > 0 && listing?.budget.cuts === 'evenly') {
    const most = lengthThatCloses(
      gap,
      texts.map(({ length }) => length),
    );
    texts.forEach((text, i) => (texts[i] = text.slice(0, most)));
  } else {
    let left = gap;
    for (const [i, item] of [...items.entries()].reverse()) {
      if (left <= 0) break;
      left -= (sizes[i] ?? 0) - entryOf(item, (texts[i] = '')).length;
    }
  }
  const lines = items.map((item, i) => entryOf(item, texts[i] ?? ''));
  const entries = items.map((item, i) => ({ item, text: texts[i] ?? '', characters: sizes[i] ?? 0 }));
  return { entries, characters, budget, text: lines.join('') };
}

/** The greatest length to which all longer texts could be cut, to save `gap` characters. 0 if none saves enough. */
export function lengthThatCloses(gap: number, lengths: readonly number[]): number {
  const sorted = lengths.toSorted((a, b) => b - a);
  let total = 0;
  for (const [i, length] of sorted.entries()) {
    total += length;
    const most = Math.floor((total - gap) / (i + 1));
    if (most >= (sorted[i + 1] ?? 0)) return most;
  }
  return 0;
}
