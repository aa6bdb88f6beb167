// How estimates agree with the labels. Each repository counts as a dozen skills at most.
import type { Report } from '../../shared/src/analyze.js';
import { judge } from '../../shared/src/rubrics/judge/index.js';
import { groupBy } from '../../shared/src/text/groups.js';
import { sum } from '../../shared/src/text/numbers.js';
import { markOf, totalOf, type Sample } from './samples.js';

export interface Trial {
  readonly sample: Sample;
  /** By an estimator that has not seen the sample's repository. */
  readonly report: Report;
}

/** A little over three in four, since the next repositories will differ from these. */
const COVERED = 0.76;

const estimateOf = ({ report }: Trial): number => report.score('judge').score;
const labelOf = ({ sample }: Trial): number => totalOf(sample);
const weightOf = ({ sample }: Trial): number => sample.weight;

/** How far below and above the estimate the labels lie. */
export function rangeOf(trials: readonly Trial[]): [below: number, above: number] {
  const missOf = (trial: Trial): number => labelOf(trial) - estimateOf(trial);
  const quantile = (share: number): number => {
    let left = share * sum(trials, weightOf);
    const found = trials.toSorted((a, b) => missOf(a) - missOf(b)).find((trial) => (left -= weightOf(trial)) <= 0);
    return found ? missOf(found) : 0;
  };
  return [-quantile((1 - COVERED) / 2), quantile((1 + COVERED) / 2)];
}

export function figuresOf(trials: readonly Trial[], [below, above]: readonly [number, number]): Record<string, number> {
  const meanOf = (valueOf: (trial: Trial) => number): number =>
    sum(trials, (trial) => weightOf(trial) * valueOf(trial)) / sum(trials, weightOf);
  const meanLabel = meanOf(labelOf);
  const marksOf = ({ sample, report }: Trial, isCounted: (ours: unknown, theirs: unknown) => boolean): number =>
    report
      .estimates()
      .chapters.filter(({ chapter, mark }) => markOf(sample, chapter) && isCounted(mark, markOf(sample, chapter)))
      .length;
  const marked = meanOf((trial) => marksOf(trial, Boolean));
  const dimensions = judge.dimensions.map(({ id }, i) => [
    `rank of ${id}`,
    rankAgreement(
      trials,
      ({ report }) => report.score('judge').dimensions[i]?.score ?? 0,
      ({ sample }) => sample.scores[id as keyof Sample['scores']],
      weightOf,
    ),
  ]);
  return {
    skills: trials.length,
    'rank of the total': rankAgreement(trials, estimateOf, labelOf, weightOf),
    'mean error': meanOf((trial) => Math.abs(estimateOf(trial) - labelOf(trial))),
    'mean error of always guessing the mean': meanOf((trial) => Math.abs(meanLabel - labelOf(trial))),
    'mean excess': meanOf((trial) => estimateOf(trial) - labelOf(trial)),
    'in range': meanOf((trial) =>
      Number(labelOf(trial) >= estimateOf(trial) - below && labelOf(trial) <= estimateOf(trial) + above),
    ),
    'range width': below + above,
    ...(Object.fromEntries(dimensions) as Record<string, number>),
    'sections marked': marked / meanOf(({ sample }) => sample.marks.size),
    'marks right': meanOf((trial) => marksOf(trial, (ours, theirs) => ours === theirs)) / marked,
    'first advice right': meanOf(({ sample, report }) =>
      Number((report.advice('judge')[0]?.kind ?? 'none') === sample.change),
    ),
  };
}

/** Graders use different scales, so ranks are compared within each. */
export function publishedFiguresOf(trials: readonly Trial[]): Record<string, number> {
  const byGrader = groupBy(
    trials.filter(({ sample }) => sample.published),
    ({ sample }) => sample.published?.grader,
  );
  const gradeOf = ({ sample }: Trial): number => sample.published?.score ?? 0;
  return Object.fromEntries(
    Array.from(byGrader, ([grader, own]) => [
      `rank against ${grader}`,
      rankAgreement(own, estimateOf, gradeOf, () => 1),
    ]),
  );
}

/** Spearman's correlation, with weights. Ties share the mean of their ranks. */
function rankAgreement<Item>(
  items: readonly Item[],
  ours: (item: Item) => number,
  theirs: (item: Item) => number,
  weigh: (item: Item) => number,
): number {
  const weights = items.map(weigh);
  const centredRanks = (values: number[]): number[] =>
    values.map((value) => sum(values.keys(), (i) => (weights[i] ?? 0) * Math.sign(value - (values[i] ?? 0))));
  const [a, b] = [centredRanks(items.map(ours)), centredRanks(items.map(theirs))];
  const dot = (x: number[], y: number[]): number => sum(x.keys(), (i) => (weights[i] ?? 0) * (x[i] ?? 0) * (y[i] ?? 0));
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
