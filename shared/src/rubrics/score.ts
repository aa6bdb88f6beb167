import type { AdviceKind, Basis } from '../ids.js';
import { clamp, round, sum } from '../text/numbers.js';
import type {
  Cap,
  Criterion,
  Dimension,
  DimensionScore,
  Evidence,
  Judged,
  Reason,
  Rubric,
  RubricScore,
  ScoreEntry,
} from './rubric.js';

/** A dimension's score before it is rounded. */
interface Tally extends Omit<DimensionScore, 'evidence'> {
  readonly evidence: ScoreEntry[];
}

export function scoreRubric(rubric: Rubric, evidence: Evidence): RubricScore {
  const tallies = rubric.dimensions.map((dimension) => tallyOf(rubric, dimension, evidence));
  const scores = rubric.roundsTotalFirst
    ? sharedOut(tallies.map(({ score }) => score ?? 0))
    : tallies.map(({ score, dimension }) => round(score ?? 0, dimension.decimals));
  const dimensions = tallies.map((tally, i): DimensionScore => {
    const score = scores[i] ?? 0;
    return tally.score === null ? tally : { ...tally, score, evidence: apportioned(tally.evidence, score - tally.max) };
  });
  const { score: exact, max } = rubric.total(dimensions);
  const score = round(exact, rubric.decimals);
  const { verdict, passed } = rubric.verdict(score, dimensions, evidence);
  const [basis, adjusted] = [weakestBasis(dimensions), dimensions.some((each) => each.adjusted)];
  const reach = basis === 'estimated' && !adjusted ? rubric.range?.(evidence.estimates()) : undefined;
  let details: RubricScore['details'] | undefined;
  return {
    rubric,
    score,
    max,
    verdict,
    passed: passed && evidence.skill.frontmatter.valid,
    basis,
    adjusted,
    range: reach && [Math.max(0, score - reach[0]), Math.min(max, score + reach[1])],
    dimensions,
    // Only reports read them, so an edit does not pay for them.
    get details() {
      return (details ??= rubric.details(dimensions, evidence));
    },
  };
}

function tallyOf(rubric: Rubric, dimension: Dimension, evidence: Evidence): Tally {
  const own = byCriteria(rubric, dimension, evidence);
  const judged = evidence.judged(rubric.id, dimension.id);
  const holding = dimension.caps?.filter(({ givesWay }) => !givesWay);
  return capped(judged ? byJudgment(own, judged) : own, holding, evidence);
}

function byJudgment({ dimension, max, uncapped: estimate }: Tally, judged: Judged): Tally {
  const { min = 0 } = dimension;
  const adjusted = judged.estimateThen !== undefined;
  const score = clamp(judged.score + estimate - (judged.estimateThen ?? estimate), min, max);
  const entry = entryOf(judged, dimension.kind, (judged.score - min) / (max - min), score - max);
  const basis = adjusted ? 'estimated' : 'judged';
  return { dimension, score, max, basis, adjusted, uncapped: score, evidence: [entry] };
}

function byCriteria(rubric: Rubric, dimension: Dimension, evidence: Evidence): Tally {
  const awards = dimension.criteria.flatMap((criterion) => {
    const judged = evidence.judged(rubric.id, criterion.label);
    const award = judged ? { ...judged, share: judged.score, also: [] } : criterion.award(evidence);
    return award ? { award, criterion, basis: judged ? ('judged' as const) : criterion.basis } : [];
  });
  const possible = sum(awards, ({ criterion }) => criterion.points);
  const max = dimension.max === 'applicable' ? possible : dimension.max;
  const entries = awards.flatMap(({ award, criterion }) => {
    const [share, reasons] = [clamp(award.share), [award, ...(award.also ?? [])]];
    const points = ((share - 1) * criterion.points * (max - (dimension.min ?? 0))) / possible / reasons.length;
    return reasons.map((reason) => entryOf(reason, dimension.kind, share, points, criterion));
  });
  const score = awards.length > 0 ? max + sum(entries, ({ points }) => points) : null;
  const basis = weakestBasis(awards);
  const tally: Tally = { dimension, score, max, basis, adjusted: false, uncapped: 0, evidence: entries };
  const docked =
    basis === 'judged'
      ? tally
      : capped(
          tally,
          dimension.caps?.filter(({ givesWay }) => givesWay),
          evidence,
        );
  return { ...docked, uncapped: docked.score ?? 0 };
}

function capped(tally: Tally, caps: readonly Cap[] = [], evidence: Evidence): Tally {
  const { dimension, evidence: entries } = tally;
  let { score } = tally;
  if (score === null) return tally;
  for (const cap of caps) {
    const limit = cap.limit(evidence, score);
    const most = Math.max(limit?.most ?? score, dimension.min ?? 0);
    if (!limit || most >= score) continue;
    // One defect is one loss, also where it both misses a criterion and sets a cap.
    const same = entries.findIndex(({ text, share }) => share < 1 && text === limit.text);
    const earlier = same < 0 ? undefined : entries.splice(same, 1)[0];
    entries.push(entryOf(limit, dimension.kind, 0, most - score + (earlier?.points ?? 0)));
    score = most;
  }
  return { ...tally, score };
}

/** Written out because reasons come in many shapes, and spreading those costs more than most criteria do. */
function entryOf(
  reason: Reason,
  usualKind: AdviceKind,
  share: number,
  points: number,
  criterion?: Criterion,
): ScoreEntry {
  const { text, advice, at, file, rule, kind = share < 1 ? usualKind : 'none' } = reason;
  return { text, advice, at, file, rule, kind, criterion, share, points };
}

function weakestBasis(parts: readonly { readonly basis: Basis }[]): Basis {
  return (['estimated', 'judged'] as const).find((basis) => parts.some((part) => part.basis === basis)) ?? 'measured';
}

/** Whole numbers that add up to the rounded sum: the largest fractions are the ones rounded up. */
function sharedOut(exact: readonly number[]): number[] {
  const floors = exact.map((score) => Math.floor(score + 1e-9));
  const fractions = exact.map((score, i) => score - (floors[i] ?? 0));
  const largestFirst = [...exact.keys()].sort((a, b) => (fractions[b] ?? 0) - (fractions[a] ?? 0));
  const raised = largestFirst.slice(0, round(sum(fractions, (fraction) => fraction)));
  return floors.map((floor, i) => floor + Number(raised.includes(i)));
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
