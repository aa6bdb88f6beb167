import { RUBRIC_IDS, type RubricId } from '../../../../shared/src/ids.js';
import type { RunResult, SkillResult } from '../json.js';
import type { View } from '../view.js';
import { deltaOf, judgmentSummary, signed, totalText } from '../phrases.js';
import { bar, paint, paragraph, table, type Cell } from './style.js';

export function shownRubrics({ rubric }: SkillResult, view: View): readonly RubricId[] {
  return view.rubric === 'all' ? RUBRIC_IDS : [rubric];
}

/** A row for each rubric that is shown: its bar, total, verdict and change. Then how a judgment stands. */
export function totalLines(skill: SkillResult, view: View, barLength: number): string[] {
  const rows = shownRubrics(skill, view).map((rubric): Cell[] => {
    const score = skill.scores[rubric];
    const verdict: Cell = [score.verdict, score.passed ? 'green' : 'red'];
    return [rubric, bar(score, barLength), [totalText(score), 'bold'], verdict, changeCell(skill, rubric)];
  });
  const { judgment } = skill;
  const tone = judgment?.status === 'complete' ? 'dim' : 'yellow';
  return [...table(view, 'llrll', rows), ...(judgment ? paragraph(view, ['  '], judgmentSummary(judgment), tone) : [])];
}

export function changeCell(skill: SkillResult, rubric: RubricId): Cell {
  const [before, delta] = [skill.change?.before?.[rubric], deltaOf(skill, rubric)];
  if (!before || delta === undefined) return skill.change ? ['new skill', 'cyan'] : '';
  return [`${signed(delta)}, was ${before.score} ${before.verdict}`, delta > 0 ? 'green' : delta < 0 ? 'red' : 'dim'];
}

export function* removedLines({ changed }: RunResult, view: View): Iterable<string> {
  if (!changed?.removed.length) return;
  for (const path of changed.removed) yield paint(view, [path, 'bold'], '  ', ['removed', 'cyan']);
  yield '';
}
