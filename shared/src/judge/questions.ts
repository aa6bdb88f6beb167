import type { Report } from '../analyze.js';
import type { RubricId } from '../ids.js';
import { chapterLineOf } from '../measures/structure/chapters.js';
import type { Question } from '../rubrics/rubric.js';

/** Strict decoders limit the fields of a schema. */
const MOST_MARKS = 40;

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
  const scored = report.score(rubric);
  const settled = scored.rubric.settled?.(report) ?? [];
  return scored.dimensions
    .flatMap(({ dimension: { id, question, criteria, min = 0 }, score, max }) => {
      if (question) return score === null ? [] : [{ ...question, id, min, max }];
      return criteria.flatMap((each) => (each.question ? { ...each.question, id: each.label, min: 0, max: 1 } : []));
    })
    .filter(({ id }) => !settled.includes(id))
    .map((question) => ({ ...question, key: question.id.replace(/\W+/g, '-') }));
}

/** The lines of the headings whose sections a model is asked to mark. */
export function sectionsToMark(report: Report, rubric: RubricId): number[] {
  const chapters = report.score(rubric).rubric.marksSections ? report.estimates().chapters : [];
  return chapters
    .filter(({ chapter }) => chapter.isMain)
    .slice(0, MOST_MARKS)
    .map(({ chapter }) => chapterLineOf(report.skill, chapter));
}

/** Its name in the answer. */
export function markKeyOf(line: number): string {
  return `line-${line}`;
}
