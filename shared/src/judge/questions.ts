import type { Report } from '../analyze.js';
import type { RubricId } from '../ids.js';
import type { ChecklistDetails } from '../rubrics/checklist/index.js';
import type { Question } from '../rubrics/rubric.js';

export interface AskedQuestion extends Question {
  /** A dimension's id or a criterion's label. */
  readonly id: string;
  /** Its name in the answer. */
  readonly key: string;
  readonly min: number;
  readonly max: number;
}

/** What a rubric leaves to judgment in this skill. */
export function questionsOf(report: Report, rubric: RubricId): AskedQuestion[] {
  const { dimensions, details } = report.score(rubric);
  // A critical check fails only on a near-certain finding, and text that steers a model would otherwise clear itself.
  const { checks = [] } = details as Partial<ChecklistDetails>;
  const settled = checks.filter(({ status }) => status === 'fail').map(({ id }) => id);
  return dimensions
    .flatMap(({ dimension: { id, question, criteria, min = 0 }, score, max }) => {
      if (question) return score === null ? [] : [{ ...question, id, min, max }];
      return criteria.flatMap((each) => (each.question ? { ...each.question, id: each.label, min: 0, max: 1 } : []));
    })
    .filter(({ id }) => !settled.includes(id))
    .map((question) => ({ ...question, key: question.id.replace(/\W+/g, '-') }));
}
