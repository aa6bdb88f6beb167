import { sum } from '../../shared/src/text/numbers.js';
import { countWhile } from '../../shared/src/text/span.js';

export interface Label {
  readonly path: string;
  readonly grader: string;
  readonly repo: string;
  readonly score: number;
}

// Fewer skills than this say nothing about a grader.
const FEWEST_SKILLS = 20;

/** Graders use different scales, so ranks are compared within each, and each counts the same. */
export function agreementOf<T extends Label>(
  labels: readonly T[],
  scoreOf: (label: T) => number,
): { byGrader: Map<string, number>; mean: number } {
  const byGrader = new Map<string, number>();
  for (const grader of new Set(labels.map((label) => label.grader))) {
    const graded = labels.filter((label) => label.grader === grader);
    const theirs = graded.map(({ score }) => score);
    if (graded.length >= FEWEST_SKILLS) byGrader.set(grader, spearman(theirs, graded.map(scoreOf)));
  }
  return { byGrader, mean: sum(byGrader.values(), (rho) => rho) / byGrader.size };
}

function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [centredRanks(first), centredRanks(second)];
  const dot = (x: number[], y: number[]): number => sum(x.keys(), (i) => (x[i] ?? 0) * (y[i] ?? 0));
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** Ties share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map(
    (value) => (countWhile(sorted, (v) => v < value) + countWhile(sorted, (v) => v <= value) - values.length) / 2,
  );
}
