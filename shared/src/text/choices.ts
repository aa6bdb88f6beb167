import { nearest } from './nearest.js';
import { excerpt, listed } from './wording.js';

const MOST_LISTED = 14;

/** For a word that is not among the valid ones: says so, and names the nearest or else all of them. */
export function unknownWord(kind: string, word: string, choices: readonly string[]): string {
  const meant = nearest(word, choices) ?? choices.find((choice) => word.length > 2 && choice.includes(word));
  const problem = `Unknown ${kind} "${excerpt(word)}".`;
  if (meant) return `${problem} Did you mean "${meant}"?`;
  return choices.length > 0 && choices.length <= MOST_LISTED ? `${problem} Use ${listed(choices, 'or')}.` : problem;
}
