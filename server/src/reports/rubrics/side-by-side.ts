import { RUBRIC_IDS, type RubricId } from '../../../../shared/src/ids.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import type { RunResult, ScoreResult, SkillResult } from '../json.js';
import { scoreText } from '../phrases.js';
import { joined, titleOf } from './parts.js';

const LEGEND =
  'Each rubric has its own scale, and they disagree on purpose, so they are never averaged. `~` marks an estimate.';

/** The five totals of every skill; for a single skill, the five rubrics' dimensions too. */
export function sideBySideReport({ skills }: RunResult): string {
  const [only] = skills;
  if (only && skills.length === 1) return joined([`## Five rubrics: ${titleOf(only)}`, dimensionsTable(only), LEGEND]);
  const rows = skills.map(({ path, scores }) => [escapeMarkdown(path), ...RUBRIC_IDS.map((id) => total(scores[id]))]);
  const passing = RUBRIC_IDS.map(
    (id) => `${skills.filter(({ scores }) => scores[id].passed).length} of ${skills.length}`,
  );
  return joined([
    '## Five rubrics',
    markdownTable(['Skill', ...RUBRIC_IDS], [...rows, ['Passing', ...passing]]),
    LEGEND,
  ]);
}

function total(score: ScoreResult): string {
  return `${scoreText(score)} ${score.verdict}`;
}

function dimensionsTable({ scores }: SkillResult): string {
  const cell = (id: RubricId, row: number): string => {
    const dimension = scores[id].dimensions[row];
    return dimension ? `${dimension.name} ${scoreText(dimension)}` : '';
  };
  const length = Math.max(...RUBRIC_IDS.map((id) => scores[id].dimensions.length));
  return markdownTable(RUBRIC_IDS, [
    RUBRIC_IDS.map((id) => `**${total(scores[id])}**`),
    RUBRIC_IDS.map((id) => (scores[id].passed ? 'passes' : 'does not pass')),
    ...Array.from({ length }, (_, row) => RUBRIC_IDS.map((id) => cell(id, row))),
  ]);
}
