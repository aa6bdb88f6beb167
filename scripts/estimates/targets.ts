// What the models are fitted to, worked out from the labels.
import { analyze, reportFrom } from '../../shared/src/analyze.js';
import { ASPECTS, DESCRIPTION_POINTS, NEEDS, type Estimates } from '../../shared/src/estimates/estimates.js';
import { remembered } from '../../shared/src/text/memo.js';
import { sum } from '../../shared/src/text/numbers.js';
import { totalOf, type Sample } from './samples.js';

const TARGETS = new WeakMap<Sample, Readonly<Record<string, number>>>();

/** What the estimates must be for the scores to equal the labels: those, less what is measured and what the rules dock. */
export function targetsOf(sample: Sample): Readonly<Record<string, number>> {
  return remembered(TARGETS, sample, workOutTargets);
}

function workOutTargets({ skill, scores }: Sample): Readonly<Record<string, number>> {
  const profile = { tally: () => Infinity, idleWords: 0, words: [], mostGeneric: () => undefined };
  const estimates: Estimates = {
    aspects: ASPECTS,
    description: 1,
    chapters: [],
    profile,
    tongue: 'other',
    range: [0, 0],
    shares: { Expert: 1, Activation: 0, Redundant: 0 },
    needs: Object.fromEntries(NEEDS.map((need) => [need, 0])) as Estimates['needs'],
  };
  const { dimensions } = reportFrom({ ...analyze(skill), estimates: () => estimates }).score('judge');
  const targets = dimensions.map(({ dimension: { id }, max, uncapped }) => [
    id,
    scores[id as keyof typeof scores] - uncapped + (id === 'specification' ? DESCRIPTION_POINTS : max),
  ]);
  return Object.fromEntries(targets) as Record<string, number>;
}

/** Each published grade as a total of the aspects, by giving a grader's skills the mean and the spread that our labels give them. */
export function publishedTotalsOf(samples: readonly Sample[]): Map<Sample, number> {
  const totals = new Map<Sample, number>();
  for (const grader of new Set(samples.flatMap(({ published }) => published?.grader ?? []))) {
    const graded = samples.filter(({ published }) => published?.grader === grader);
    const gradeOf = ({ published }: Sample): number => published?.score ?? 0;
    const [ours, theirs] = [momentsOf(graded.map(totalOf)), momentsOf(graded.map(gradeOf))];
    for (const sample of graded)
      totals.set(
        sample,
        ours.mean + ((gradeOf(sample) - theirs.mean) / theirs.deviation) * ours.deviation - sample.scores.specification,
      );
  }
  return totals;
}

function momentsOf(values: readonly number[]): { mean: number; deviation: number } {
  const mean = sum(values, (value) => value) / values.length;
  return { mean, deviation: Math.sqrt(sum(values, (value) => (value - mean) ** 2) / values.length) || 1 };
}
