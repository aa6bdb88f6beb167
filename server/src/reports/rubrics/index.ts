import { NAME_LIMIT } from '../../../../shared/src/hosts/fields.js';
import type { RubricId } from '../../../../shared/src/ids.js';
import type { RunResult, SkillResult } from '../json.js';
import type { View } from '../view.js';
import { auditReport } from './audit.js';
import { checklistReport } from './checklist.js';
import { evaluatorReport } from './evaluator.js';
import { judgeReport } from './judge.js';
import { judgmentReport } from './judgment.js';
import { metricsReport } from './metrics.js';
import { joined } from './parts.js';
import { sideBySideReport } from './side-by-side.js';

interface Options extends Pick<View, 'named'> {
  readonly now?: Date;
}

type Report = (run: RunResult, options: Options) => string;

const REPORTS: Readonly<Record<RubricId | 'all', Report>> = {
  judge: oneByOne(judgeReport),
  metrics: oneByOne(metricsReport),
  audit: (run, { named = false }) => auditReport(run, named),
  evaluator: oneByOne(evaluatorReport),
  checklist: (run, { now = new Date() }) => checklistReport(run, now),
  all: sideBySideReport,
};

/** A rubric's own report in Markdown, laid out as its source does, or the five side by side. */
export function rubricReport(run: RunResult, rubric: RubricId | 'all', options: Options = {}): string {
  return `${joined([REPORTS[rubric](run, options), ...run.skills.map(judgmentReport)])}\n`;
}

function oneByOne(report: (skill: SkillResult) => string): Report {
  return ({ skills }) => joined(skills.map((skill) => report(skill).trimEnd()));
}

/** What a saved report is called, without its extension. */
export function reportStem(skillName: string, rubric: RubricId | 'all'): string {
  const name = skillName.slice(0, NAME_LIMIT).replace(/[^\p{L}\p{N}_-]+/gu, '-');
  return `skill-${rubric === 'evaluator' ? 'evaluation' : rubric}-${name}`;
}
