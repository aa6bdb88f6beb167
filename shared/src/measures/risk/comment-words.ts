import type { Section } from '../../markdown/types.js';
import { wordsIn } from '../../prose/sentences.js';
import type { Words } from '../../prose/words.js';
import { memoize, remembered } from '../../text/memo.js';
import { slice, type Span } from '../../text/span.js';

const DELIMITER = /^(?:<!--|<[^>]*>|\[[^\]]*\]: \S+)|-->$/g;

/** What one of `commentsOf` says. Offsets count from its start. */
export function commentWordsAt(section: Section, comment: Span): Words {
  return remembered(commentsReadIn(section), comment.start, () =>
    wordsIn(slice(section.text, comment).replace(DELIMITER, ({ length }) => ' '.repeat(length))),
  );
}

const commentsReadIn = memoize<Section, Map<number, Words>>(() => new Map());
