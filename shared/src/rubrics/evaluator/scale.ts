import type { Question } from '../rubric.js';

export const ONE_TO_FIVE = { min: 1, max: 5 } as const;

/** The meanings of 5, 4, 3, 2 and 1, in that order. */
export function anchored(ask: string, meanings: readonly [string, string, string, string, string]): Question {
  return { ask, anchors: meanings.map((meaning, i) => [String(ONE_TO_FIVE.max - i), meaning]) };
}
