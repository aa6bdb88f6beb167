import type { RubricId } from '../../../../shared/src/settings.js';
import { markdownTable } from '../../../../shared/src/text/escape.js';
import type { RunResult } from '../json.js';
import { metricsReport } from './metrics.js';
import { joined, scoreText, titleOf } from './parts.js';
import { sideBySideReport } from './side-by-side.js';

/** A rubric's own report in Markdown, laid out as its source does, or the five side by side. */
export function rubricReport(run: RunResult, rubric: RubricId | 'all'): string {
  if (rubric === 'all') return `${sideBySideReport(run)}\n`;
  if (rubric === 'metrics') return `${joined(run.skills.map(metricsReport))}\n`;
  const tables = run.skills.flatMap((skill) => [
    `## ${titleOf(skill)}: ${scoreText(skill.scores[rubric])} ${skill.scores[rubric].verdict}`,
    markdownTable(
      ['Dimension', 'Score'],
      skill.scores[rubric].dimensions.map((dimension) => [dimension.name, scoreText(dimension)]),
    ),
  ]);
  return `${joined(tables)}\n`;
}
