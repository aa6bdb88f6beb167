// A part of a path that is written in capitals for the reader to fill in: `references/stove-NAME.md`.
import type { Bundle } from '../../skill/source.js';
import { matching } from './loose.js';
import { stemOf } from './paths.js';
import type { Several } from './types.js';

const CAPITALS = /(?<![A-Za-z\d])[A-Z]+(?:[_-][A-Z]+)*(?![A-Za-z\d])/g;
const BLANKS = new Set('NAME ID SLUG TYPE KIND LANG ENV OS TOPIC VERSION DATE N NN X XX'.split(' '));
// Anything shorter is as likely to be an acronym.
const SHORTEST_WORD = 4;
const LONGEST_TEXT = 20_000;

/** The files that a missing path stands for, if they have lower case where it has capitals. `text` is what surrounds it. */
export function filledIn(missing: string, text: string, bundle: Bundle): Several | undefined {
  const blanks = missing.match(CAPITALS) ?? [];
  const found = blanks.length > 0 ? matching(missing.replace(CAPITALS, '*'), '', bundle) : undefined;
  const paths = found?.kind === 'several' ? found.paths.filter((path) => path.search(CAPITALS) < 0) : [];
  if (paths.length === 0) return undefined;
  const words = text.slice(0, LONGEST_TEXT).match(/[\w./-]*\w/g) ?? ([] as string[]);
  const isBlank = (blank: string): boolean => {
    if (BLANKS.has(blank.split(/[_-]/).at(-1) ?? '')) return true;
    const isSeries = paths.length > 1 && stemOf(missing) !== blank;
    const isExplained = words.includes(blank) && words.includes(blank.toLowerCase());
    return blank.length >= SHORTEST_WORD && (isSeries || isExplained);
  };
  return blanks.every(isBlank) ? { kind: 'several', paths, guessed: true } : undefined;
}
