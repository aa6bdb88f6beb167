import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { anyOf, spansOf } from '../../text/pattern.js';
import { contains, lastStartingBy, shift, slice, type Span } from '../../text/span.js';
import { isQuoted } from '../intent/mentions.js';

const SENTINEL = anyOf(
  [
    /implementing this specific pattern or feature/,
    /# TODO: implement/,
    /replace with actual implementation/,
    /your code here/,
  ],
  'gi',
);
const GENERIC_STEP = anyOf(
  [
    /identify the use case/,
    /apply the pattern/,
    /validate and test the implementation/,
    /iterate based on results/,
    /follow best practices/,
    /identify(?= (?:→|->) apply (?:→|->) validate)|(?<=identify (?:→|->) )apply (?:→|->) validate/,
  ],
  'gi',
);

/** The phrases that a generator leaves where the content should be. */
export const stubSentinelsOf = phrases(SENTINEL);

/** The first use of each step that would fit any task. */
export const genericStepsOf = memoize((document: Document): Span[] => {
  const latestFirst = allGenericSteps(document).toReversed();
  const firsts = new Map(latestFirst.map((at) => [slice(document.text, at).toLowerCase(), at]));
  return [...firsts.values()].sort((a, b) => a.start - b.start);
});

const allGenericSteps = phrases(GENERIC_STEP);

function phrases(phrase: RegExp): (document: Document) => readonly Span[] {
  const spansIn = memoize((section: Section) =>
    spansOf(section.text, phrase).filter(({ start }) => !isCited(section, start)),
  );
  return memoize(({ sections }: Document) => {
    const spans: Span[] = [];
    for (const { section, start } of sections) for (const at of spansIn(section)) spans.push(shift(at, start));
    return spans;
  });
}

function isCited(section: Section, offset: number): boolean {
  const code = lastStartingBy(section.codeSpans, offset);
  return (code !== undefined && contains(code, offset)) || isQuoted(section, offset);
}
