import { stemmer } from 'stemmer';
import { detached } from './detached.js';

const MOST_REMEMBERED = 50_000;
const stems = new Map<string, string>();

/** Porter's stem of an English word in lower case. */
export function stemOf(word: string): string {
  return stems.get(word) ?? remembered(detached(word));
}

function remembered(word: string): string {
  if (stems.size >= MOST_REMEMBERED) stems.clear();
  const stem = stemmer(word);
  stems.set(word, stem);
  return stem;
}
