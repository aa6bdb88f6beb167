import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ARROW } from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { spansOf } from '../../text/pattern.js';
import { contains, lastStartingBy, shift, slice, type Span } from '../../text/span.js';

// These stand in code as often as in prose.
const SENTINEL =
  /implementing this specific pattern or feature|# TODO: implement|replace with actual implementation|your code here/gi;
const GENERIC_STEP = phrase`
  identify the use case | apply the pattern | validate and test the implementation | iterate based on results |
  follow best practices | identify (?= ${ARROW} apply ${ARROW} validate) |
  (?<= identify ${ARROW}) apply ${ARROW} validate`;
const isExcused = excusedBy('quoted');

/** The phrases that a generator leaves where the content should be. */
export const stubSentinelsOf = uncited(({ text }) => spansOf(text, SENTINEL));

/** The first use of each step that would fit any task. */
export const genericStepsOf = memoize((document: Document): Span[] => {
  const latestFirst = allGenericSteps(document).toReversed();
  const firsts = new Map(latestFirst.map((at) => [slice(document.text, at).toLowerCase(), at]));
  return [...firsts.values()].sort((a, b) => a.start - b.start);
});

const allGenericSteps = uncited((section) => {
  const titleStart = section.text.indexOf(section.heading?.title ?? '');
  return [
    ...Array.from(titleWordsOf(section).findAll(GENERIC_STEP), ({ found }) => shift(found.span, titleStart)),
    ...Array.from(wordsOf(section).findAll(GENERIC_STEP), ({ found }) => found.span),
  ];
});

function uncited(find: (section: Section) => readonly Span[]): (document: Document) => readonly Span[] {
  const spansIn = memoize((section: Section) => find(section).filter(({ start }) => !isCited(section, start)));
  return memoize(({ sections }: Document) => {
    const spans: Span[] = [];
    for (const { section, start } of sections) for (const at of spansIn(section)) spans.push(shift(at, start));
    return spans;
  });
}

function isCited(section: Section, offset: number): boolean {
  const code = lastStartingBy(section.codeSpans, offset);
  return (code !== undefined && contains(code, offset)) || isExcused(section, offset);
}
