import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import { positionAt, type Document } from '../../../shared/src/skill/document.js';
import { memoize } from '../../../shared/src/text/memo.js';
import type { FindingResult } from '../../../shared/src/result.js';

const [MOST_BEFORE, MOST_CHARACTERS] = [80, 240];

// The whole text is masked before any of it is cut out: part of a secret is not recognised as one.
const maskedText = memoize((document: Document): string => maskSecrets(document.text));

/** The line at an offset, or the part of a long line that lies around it. */
export function snippetAt(document: Document, offset: number): FindingResult['snippet'] {
  const { column } = positionAt(document, offset);
  const before = Math.min(column, MOST_BEFORE);
  const [text = ''] = maskedText(document)
    .slice(offset - before, offset - before + MOST_CHARACTERS)
    .split('\n', 1);
  return text.trim() ? { text, column: column - before + 1 } : undefined;
}
