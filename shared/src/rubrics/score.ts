import type { Basis } from '../ids.js';
import { clamp, round, sum } from '../text/numbers.js';
import type {
  Criterion,
  Dimension,
  DimensionScore,
  Evidence,
  Reason,
  Rubric,
  RubricScore,
  ScoreEntry,
} from './rubric.js';

interface Awarded {
  readonly reason: Reason;
  readonly criterion: Criterion;
  readonly share: number;
  readonly basis: Basis;
}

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
  const awards = dimension.criteria
    .map((criterion) => awardOf(rubric, criterion, evidence))
    .filter((award) => award !== undefined);
  const possible = sum(awards, ({ criterion }) => criterion.points);
  const max = dimension.max === 'applicable' ? possible : dimension.max;
  const min = dimension.min ?? 0;
  const judged = evidence.judged(rubric.id, dimension.id);
  if (!judged && awards.length === 0) return { dimension, score: null, max, basis: 'measured', evidence: [] };

  const entries = judged
    ? [entryOf(judged, (judged.score - min) / (max - min), judged.score - max)]
    : awards.map(({ reason, share, criterion }) =>
        entryOf(reason, share, ((share - 1) * criterion.points * (max - min)) / possible, criterion),
      );
  let exact = max + sum(entries, (entry) => entry.points);
  for (const cap of dimension.caps ?? []) {
    const limit = cap.limit(evidence);
    if (!limit || limit.most >= exact) continue;
    entries.push(entryOf(limit, 0, limit.most - exact));
    exact = limit.most;
  }
  const score = round(exact, dimension.decimals);
  const basis = judged ? 'judged' : weakestBasis(awards);
  return { dimension, score, max, basis, evidence: apportioned(entries, score - max) };
}

function awardOf(rubric: Rubric, criterion: Criterion, evidence: Evidence): Awarded | undefined {
  const judged = evidence.judged(rubric.id, criterion.label);
  if (judged) return { reason: judged, criterion, share: clamp(judged.score), basis: 'judged' };
  const award = criterion.award(evidence);
  return award && { reason: award, criterion, share: clamp(award.share), basis: criterion.basis };
}

/** Written out because reasons come in many shapes, and spreading those costs more than most criteria do. */
function entryOf({ text, at, file, rule }: Reason, share: number, points: number, criterion?: Criterion): ScoreEntry {
  return { text, at, file, rule, criterion, share, points };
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
    return entryOf(entry, entry.share, points, entry.criterion);
  });
}
