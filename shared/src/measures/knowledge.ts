import type { PlacedSection } from '../markdown/types.js';
import type { Document } from '../skill/document.js';
import { memoize } from '../text/memo.js';
import { sum } from '../text/numbers.js';
import { isActivation } from './activation.js';
import { isEnglish } from './language.js';
import { substanceOf, type SectionSubstance } from './substance.js';

/** Expert: what a model would not know. Activation: when and where the skill applies. Redundant: the rest. */
export type KnowledgeMark = 'Expert' | 'Activation' | 'Redundant';

export interface MarkedSection extends PlacedSection {
  readonly mark: KnowledgeMark;
  /** Its weight in the shares, in words. */
  readonly size: number;
}

const LEAST_TELLING_SHARE = 0.3;
const LONGEST_INTRODUCTION = 80;

/** An estimate for each section that has content. */
export const knowledgeMarksOf = memoize((document: Document): readonly MarkedSection[] => {
  const english = isEnglish(document);
  return substanceOf(document)
    .sections.filter(({ words, idleWords }) => words + idleWords > 0)
    .map((weighed, i) => {
      const { section, start, end, words, idleWords } = weighed;
      return { section, start, end, mark: markOf(weighed, i === 0, english), size: words + idleWords };
    });
});

/** Each mark's share of the content, from 0 to 1. All are 0 when there is no content. */
export const knowledgeSharesOf = memoize((document: Document): Readonly<Record<KnowledgeMark, number>> => {
  const marked = knowledgeMarksOf(document);
  const total = sum(marked, ({ size }) => size) || 1;
  const shareOf = (wanted: KnowledgeMark): number =>
    sum(marked, ({ mark, size }) => (mark === wanted ? size : 0)) / total;
  return { Expert: shareOf('Expert'), Activation: shareOf('Activation'), Redundant: shareOf('Redundant') };
});

function markOf(weighed: SectionSubstance, isFirst: boolean, english: boolean): KnowledgeMark {
  const { section, words, tellingWords, idleWords } = weighed;
  if (isActivation(section)) return 'Activation';
  if (words === 0) return 'Redundant';
  // Only English is read for its cues; elsewhere a whole sentence is taken at its word.
  const telling = english ? tellingWords : words;
  if (telling >= idleWords && telling >= LEAST_TELLING_SHARE * words) return 'Expert';
  return isFirst && words <= LONGEST_INTRODUCTION && idleWords < words ? 'Activation' : 'Redundant';
}
