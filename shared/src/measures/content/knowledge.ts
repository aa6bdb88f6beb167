import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { isEnglish } from '../language/language.js';
import { isActivation } from './activation.js';
import { substanceOf, type SectionSubstance } from './substance.js';

/** Expert: what a model would not know. Activation: when and where the skill applies. Redundant: the rest. */
export type KnowledgeMark = 'Expert' | 'Activation' | 'Redundant';

export interface MarkedSection extends SectionSubstance {
  readonly mark: KnowledgeMark;
}

const LEAST_TELLING_SHARE = 0.3;
const LONGEST_INTRODUCTION = 80;

/** An estimate for each section that has content. */
export const knowledgeMarksOf = memoize((document: Document): readonly MarkedSection[] => {
  const english = isEnglish(document);
  return substanceOf(document)
    .sections.filter(({ words, idleWords }) => words + idleWords > 0)
    .map((weighed, i) => {
      const { section, start, end, words, tellingWords, idleWords } = weighed;
      return { section, start, end, words, tellingWords, idleWords, mark: markOf(weighed, i === 0, english) };
    });
});

/** Each mark's share of the words, from 0 to 1. Padding in an Expert section is Redundant all the same. */
export const knowledgeSharesOf = memoize((document: Document): Readonly<Record<KnowledgeMark, number>> => {
  const sizes = { Expert: 0, Activation: 0, Redundant: 0 };
  for (const { mark, words, idleWords } of knowledgeMarksOf(document)) {
    sizes[mark] += words;
    sizes[mark === 'Expert' ? 'Redundant' : mark] += idleWords;
  }
  const total = sizes.Expert + sizes.Activation + sizes.Redundant || 1;
  return { Expert: sizes.Expert / total, Activation: sizes.Activation / total, Redundant: sizes.Redundant / total };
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
