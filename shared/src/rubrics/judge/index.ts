import {
  fragilityOf,
  freedomOf,
  patternOf,
  type Fragility,
  type Freedom,
  type Pattern,
} from '../../measures/content/design.js';
import type { KnowledgeMark } from '../../ids.js';
import { chapterLineOf } from '../../measures/structure/chapters.js';

import type { DimensionScore, Evidence, Rubric } from '../rubric.js';
import { strengthsOf } from '../strengths.js';
import { bandOf, weightedTotal } from '../totals.js';
import { needsRework } from '../estimated.js';
import { antiPatterns, freedom, knowledgeDelta, mindset, pattern, progressiveDisclosure, usability } from './body.js';
import { specification } from './specification.js';

type PerMark<Value> = Readonly<Record<Lowercase<KnowledgeMark>, Value>>;

export type JudgeDetails = {
  /** Percentages of the content. They add up to 100, or to 0 for an empty body. */
  readonly knowledge: PerMark<number>;
  /** The first line of each main section that has the mark. An unsure one is in none. */
  readonly sections: PerMark<readonly number[]>;
  /** Over half of the content is redundant. */
  readonly rework: boolean;
  readonly strengths: readonly string[];
  readonly pattern: Pattern;
  readonly fragility: Fragility;
  readonly freedom: Freedom;
};

const GRADES = { A: 96, B: 78, C: 60, D: 42 };

export const judge: Rubric = {
  id: 'judge',
  origin: 'skill-judge',
  decimals: 0,
  dimensions: [
    knowledgeDelta,
    mindset,
    antiPatterns,
    specification,
    progressiveDisclosure,
    freedom,
    pattern,
    usability,
  ],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, GRADES, 'F'), passed: score >= GRADES.C }),
  range: ({ range }) => range,
  roundsTotalFirst: true,
  ranksAdviceByNeed: true,
  marksSections: true,
  details: detailsOf,
};

function detailsOf(dimensions: readonly DimensionScore[], { skill, estimates }: Evidence): JudgeDetails {
  const { Expert, Activation, Redundant } = estimates().shares;
  const linesMarked = (wanted: KnowledgeMark): number[] =>
    estimates()
      .chapters.filter(({ mark }) => mark === wanted)
      .map(({ chapter }) => chapterLineOf(skill, chapter));
  // Rounding the running total keeps the sum at 100.
  const expert = Math.round(100 * Expert);
  const activation = Math.round(100 * (Expert + Activation)) - expert;
  const redundant = Math.round(100 * (Expert + Activation + Redundant)) - expert - activation;
  return {
    knowledge: { expert, activation, redundant },
    sections: {
      expert: linesMarked('Expert'),
      activation: linesMarked('Activation'),
      redundant: linesMarked('Redundant'),
    },
    rework: needsRework(estimates()),
    strengths: strengthsOf(dimensions),
    pattern: patternOf(skill),
    fragility: fragilityOf(skill.frontmatter).fragility,
    freedom: freedomOf(skill),
  };
}
