/** The content words of a description: each as first written, by its stem. */
export type Terms = ReadonlyMap<string, string>;

const UNSPACED = /[\u0E00-\u0E7F\u3400-\u9FFF]/;
const WORD = /[\u0E00-\u0E7F\u3400-\u9FFF]{2,}|[\u30A0-\u30FF]{2,}|[\w\u00C0-\u0DFF\u1E00-\u1EFF\uAC00-\uD7AF]{2,}/g;
const ENDING = /(?<=.{3})(?:ies|ing|ed|es|(?<!s)s|e|y)$/;
const LONGEST_UNSPACED_WORD = 4;
const MOST_CHARS = 2_000;
const FUNCTION_WORDS = new Set(
  `about after all also and any are ask asked asks based been before both but can does each etc for from has have how
  include includes including into its like mention mentions more need needs not one only other over request requests
  says should skill skills such than that the their them then these they this those through trigger triggers use used
  user users uses using via want wants was what when whenever where whether which who why will with within without you your
  auf bei das dem den der des die ein eine für ist mit nach oder und von wenn zum zur
  aux avec dans est les par pour quand que qui sur une
  com como con cuando del dos las los para por quando uma una`.split(/\s+/),
);

/** A long run of a script written without spaces gives its pairs of characters. */
export function termsIn(text: string): Terms {
  const terms = new Map<string, string>();
  for (const word of text.slice(0, MOST_CHARS).match(WORD) ?? []) {
    if (word.length > LONGEST_UNSPACED_WORD && UNSPACED.test(word)) {
      for (let i = 2; i <= word.length; i++) terms.set(word.slice(i - 2, i), word.slice(i - 2, i));
      continue;
    }
    const lower = word.toLowerCase();
    // Of two-letter words only acronyms and those of scripts without capitals say anything.
    if (FUNCTION_WORDS.has(lower) || (word.length < 3 && word !== word.toUpperCase())) continue;
    const stem = lower.replace(ENDING, '');
    if (!terms.has(stem)) terms.set(stem, word);
  }
  return terms;
}

/** The share of all their terms that both have (Jaccard), from 0 to 1. */
export function similarityOf(one: Terms, other: Terms): number {
  let shared = 0;
  for (const stem of one.keys()) if (other.has(stem)) shared++;
  return shared && shared / (one.size + other.size - shared);
}
