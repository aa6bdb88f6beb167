import { NAME_LIMIT } from '../../../../shared/src/hosts/fields.js';
import type { RubricId } from '../../../../shared/src/ids.js';
import type { RunResult } from '../json.js';
import { auditReport } from './audit.js';
import { checklistReport } from './checklist.js';
import { evaluatorReport } from './evaluator.js';
import { judgeReport } from './judge.js';
import { judgmentReport } from './judgment.js';
import { metricsReport } from './metrics.js';
import { joined, type ReportOptions, type RubricReport } from './parts.js';
import { sideBySideReport } from './side-by-side.js';

export const RUBRIC_REPORTS: Readonly<Record<RubricId | 'all', RubricReport>> = {
  judge: judgeReport,
  metrics: metricsReport,
  audit: auditReport,
  evaluator: evaluatorReport,
  checklist: checklistReport,
  all: { markdown: sideBySideReport },
};

/** A rubric's own report in Markdown, laid out as its source does, or the five side by side. */
export function rubricReport(run: RunResult, rubric: RubricId | 'all', options: ReportOptions = {}): string {
  return `${joined([RUBRIC_REPORTS[rubric].markdown(run, options), ...run.skills.map(judgmentReport)])}\n`;
}

/** What a saved report is called, without its extension. */
export function reportStem(skillName: string, rubric: RubricId | 'all'): string {
  const name = skillName.slice(0, NAME_LIMIT).replace(/[^\p{L}\p{N}_-]+/gu, '-');
  return `skill-${RUBRIC_REPORTS[rubric].fileWord ?? rubric}-${name}`;
}
