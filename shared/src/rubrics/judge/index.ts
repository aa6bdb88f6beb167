import {
  fragilityOf,
  freedomOf,
  patternOf,
  type Fragility,
  type Freedom,
  type Pattern,
} from '../../measures/content/design.js';
import { knowledgeMarksOf, knowledgeSharesOf, type KnowledgeMark } from '../../measures/content/knowledge.js';
import { positionAt } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { startOfSection } from '../criteria.js';
import type { DimensionScore, Evidence, Rubric } from '../rubric.js';
import { strengthsOf } from '../strengths.js';
import { bandOf, weightedTotal } from '../totals.js';
import { antiPatterns } from './anti-patterns.js';
import { freedom } from './freedom.js';
import { knowledgeDelta, needsRework } from './knowledge-delta.js';
import { mindset } from './mindset.js';
import { pattern } from './pattern.js';
import { progressiveDisclosure } from './progressive-disclosure.js';
import { specification } from './specification.js';
import { usability } from './usability.js';

type PerMark<Value> = Readonly<Record<Lowercase<KnowledgeMark>, Value>>;

export type JudgeDetails = {
  /** Percentages of the content. They add up to 100, or to 0 for an empty body. */
  readonly knowledge: PerMark<number>;
  /** The first line of each section that has the mark. */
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
  details: detailsOf,
};

function detailsOf(dimensions: readonly DimensionScore[], { skill }: Evidence): JudgeDetails {
  const { Expert, Activation, Redundant } = knowledgeSharesOf(skill);
  // Rounding the running total keeps the sum at 100.
  const expert = Math.round(100 * Expert);
  const activation = Math.round(100 * (Expert + Activation)) - expert;
  const redundant = Math.round(100 * (Expert + Activation + Redundant)) - expert - activation;
  return {
    knowledge: { expert, activation, redundant },
    sections: {
      expert: linesMarked(skill, 'Expert'),
      activation: linesMarked(skill, 'Activation'),
      redundant: linesMarked(skill, 'Redundant'),
    },
    rework: needsRework(skill),
    strengths: strengthsOf(dimensions),
    pattern: patternOf(skill),
    fragility: fragilityOf(skill.frontmatter).fragility,
    freedom: freedomOf(skill),
  };
}

function linesMarked(skill: Skill, wanted: KnowledgeMark): number[] {
  return knowledgeMarksOf(skill)
    .filter(({ mark }) => mark === wanted)
    .map((section) => positionAt(skill, startOfSection(section).start).line + 1);
}
