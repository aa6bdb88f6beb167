// The one place where text is cut into sentences.
import type { HtmlBlock, Paragraph, Section } from '../markdown/types.js';
import { memoize } from '../text/memo.js';
import { anyOf } from '../text/pattern.js';
import type { Span } from '../text/span.js';
import { plainTitleOf, proseIn, proseOf } from './plain.js';
import { vocabularySize } from './symbols.js';
import { Words } from './words.js';

/** A sentence, a list item without a full stop, or a table row. The span is relative to the section. */
export interface Sentence extends Span {
  /** Its part of `proseOf`, with line ends as spaces. */
  readonly prose: string;
  readonly block: Paragraph | HtmlBlock;
}

// A stop before a capital or a mark, a CJK stop, or a line end before a table row, a label or a bold lead-in.
const STOP = /[.!?](?<!\b(?:e\.g|i\.e|vs|cf)\.)[*_"')”]{0,3}(?=\s+[^\sa-z])|[。！？]/;
const NEW_LINE = /\n(?=[ >]{0,16}(?:[|<❌✅⚠•-]|\*\*|\d{1,3}\. ))/;
const BOUNDARY = anyOf([STOP, NEW_LINE], 'g');

export const sentencesOf = memoize((section: Section): readonly Sentence[] => {
  const prose = proseOf(section);
  const flat = prose.replaceAll('\n', ' ');
  const sentences: Sentence[] = [];
  for (const block of section.blocks) {
    if (block.kind !== 'paragraph' && block.kind !== 'html') continue;
    for (const { start, end } of sentencesIn(prose, block))
      sentences.push({ start, end, prose: flat.slice(start, end), block });
  }
  return sentences;
});

/** The section's sentences, without its heading. `.within(sentence)` gives those of one. */
export const wordsOf = forVocabulary((section) => Words.of(proseOf(section), sentencesOf(section)));

/** A heading is one sentence, whatever stops it has. */
export const titleWordsOf = forVocabulary((section) => {
  const title = proseIn(plainTitleOf(section));
  return Words.of(title, [{ start: 0, end: title.length }]);
});

/** For text that is no section of Markdown: a description, a comment, a line of a script. */
export function wordsIn(text: string): Words {
  const prose = proseIn(text);
  return Words.of(prose, sentencesIn(prose));
}

export function sentencesIn(prose: string, within: Span = { start: 0, end: prose.length }): Span[] {
  const text = prose.slice(within.start, within.end);
  const sentences: Span[] = [];
  let from = 0;
  const addUpTo = (to: number): void => {
    const piece = text.slice(from, to).trimStart();
    const start = within.start + to - piece.length;
    if (piece) sentences.push({ start, end: start + piece.trimEnd().length });
    from = to;
  };
  BOUNDARY.lastIndex = 0;
  while (BOUNDARY.test(text)) addUpTo(BOUNDARY.lastIndex);
  addUpTo(text.length);
  return sentences;
}

/** Reads each section once, and again only if a module that loads later has taught new words. */
function forVocabulary(read: (section: Section) => Words): (section: Section) => Words {
  const lastRead = memoize((section: Section) => ({ size: vocabularySize(), words: read(section) }));
  return (section) => {
    const last = lastRead(section);
    if (last.size !== vocabularySize()) Object.assign(last, { size: vocabularySize(), words: read(section) });
    return last.words;
  };
}
