import { memoize, type Memoized } from '../../../shared/src/text/memo.js';

/** One look at the disk, during which the folders that many skills share are taken not to change. */
export type Look = Memoized;

export function newLook(): Look {
  return { memo: [] };
}

/** Asks the disk about each folder once in a look. Without a look it asks afresh. */
export function oncePerLook<Result>(
  ask: (folder: string, look: Look) => Result,
): (folder: string, look?: Look) => Result {
  const answersOf = memoize<Look, Map<string, Result>>(() => new Map());
  return (folder, look = newLook()) => {
    const answers = answersOf(look);
    if (!answers.has(folder)) answers.set(folder, ask(folder, look));
    return answers.get(folder) as Result;
  };
}
