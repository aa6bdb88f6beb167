import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a misspelling of, ignoring letter case. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  mostEdits = Math.ceil(word.length / 3),
): string | undefined {
  let best: string | undefined;
  let fewest = mostEdits + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= fewest) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}
