import { fragilityOf, freedomOf, patternOf } from '../../measures/content/design.js';
import type { KnowledgeMark } from '../../ids.js';
import { chapterLineOf } from '../../measures/structure/chapters.js';

import type { DimensionScore, Evidence, Rubric } from '../rubric.js';
import { strengthsOf } from '../strengths.js';
import { bandOf, weightedTotal } from '../totals.js';
import { needsRework } from '../estimated.js';
import { antiPatterns, freedom, knowledgeDelta, mindset, pattern, progressiveDisclosure, usability } from './body.js';
import type { JudgeDetails } from './details.js';
import { specification } from './specification.js';

const GRADES = { A: 96, B: 78, C: 60, D: 42 };

export const judge: Rubric<JudgeDetails> = {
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
  noise: 4,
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
