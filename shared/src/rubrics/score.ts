import { clamp, round, sum } from '../text/numbers.js';
import type {
  Basis,
  Criterion,
  Dimension,
  DimensionScore,
  Evidence,
  Reason,
  Rubric,
  RubricScore,
  ScoreEntry,
} from './rubric.js';

type Awarded = Reason & { readonly criterion: Criterion; readonly share: number; readonly basis: Basis };

export function scoreRubric(rubric: Rubric, evidence: Evidence): RubricScore {
  const dimensions = rubric.dimensions.map((dimension) => scoreDimension(rubric, dimension, evidence));
  const total = rubric.total(dimensions);
  const score = round(total.score, rubric.decimals);
  const { verdict, passed } = rubric.verdict(score, dimensions, evidence);
  let details: RubricScore['details'] | undefined;
  return {
    rubric,
    score,
    max: total.max,
    verdict,
    passed: passed && evidence.skill.frontmatter.valid,
    basis: weakestBasis(dimensions),
    dimensions,
    // Only reports read them, so an edit does not pay for them.
    get details() {
      return (details ??= rubric.details?.(dimensions, evidence) ?? {});
    },
  };
}

function scoreDimension(rubric: Rubric, dimension: Dimension, evidence: Evidence): DimensionScore {
  const awards = dimension.criteria.flatMap((criterion) => awardOf(rubric, criterion, evidence) ?? []);
  const possible = sum(awards, ({ criterion }) => criterion.points);
  const max = dimension.max === 'applicable' ? possible : dimension.max;
  const min = dimension.min ?? 0;
  const judged = evidence.judged(rubric.id, dimension.id);
  if (!judged && awards.length === 0) return { dimension, score: null, max, basis: 'measured', evidence: [] };

  const entries: ScoreEntry[] = judged
    ? [{ ...judged, share: (judged.score - min) / (max - min), points: judged.score - max }]
    : awards.map((award) => ({
        ...award,
        points: ((award.share - 1) * award.criterion.points * (max - min)) / possible,
      }));
  let exact = max + sum(entries, (entry) => entry.points);
  for (const cap of dimension.caps ?? []) {
    const limit = cap.limit(evidence);
    if (!limit || limit.most >= exact) continue;
    entries.push({ ...limit, share: 0, points: limit.most - exact });
    exact = limit.most;
  }
  const score = round(exact, dimension.decimals);
  return {
    dimension,
    score,
    max,
    basis: judged ? 'judged' : weakestBasis(awards),
    evidence: apportioned(entries, score - max),
  };
}

function awardOf(rubric: Rubric, criterion: Criterion, evidence: Evidence): Awarded | undefined {
  const judged = evidence.judged(rubric.id, criterion.label);
  if (judged) return { ...judged, criterion, share: clamp(judged.score), basis: 'judged' };
  const award = criterion.award(evidence);
  return award && { ...award, criterion, share: clamp(award.share), basis: criterion.basis };
}

function weakestBasis(parts: readonly { readonly basis: Basis }[]): Basis {
  return (['estimated', 'judged'] as const).find((basis) => parts.some((part) => part.basis === basis)) ?? 'measured';
}

/** Scales the losses, to one decimal, so that they add up to what the rounded score lost. */
function apportioned(entries: readonly ScoreEntry[], lost: number): ScoreEntry[] {
  const scale = lost / (sum(entries, (entry) => entry.points) || 1);
  let exactSoFar = 0;
  let shownSoFar = 0;
  return entries.map((entry) => {
    exactSoFar += entry.points * scale;
    const points = round(round(exactSoFar, 1) - shownSoFar, 1) + 0;
    shownSoFar += points;
    return { ...entry, points };
  });
}
