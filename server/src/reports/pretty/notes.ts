import type { RubricId } from '../../../../shared/src/ids.js';
import type { AuditDetails } from '../../../../shared/src/rubrics/audit/index.js';
import type { ChecklistDetails } from '../../../../shared/src/rubrics/checklist/index.js';
import type { EvaluatorDetails } from '../../../../shared/src/rubrics/evaluator/index.js';
import type { JudgeDetails } from '../../../../shared/src/rubrics/judge/index.js';
import { counted } from '../../../../shared/src/text/wording.js';
import type { ScoreResult } from '../json.js';

/** What a rubric says besides its scores, in one line under them. */
export const RUBRIC_NOTES: Readonly<Partial<Record<RubricId, (score: ScoreResult) => string>>> = {
  judge(score) {
    const { knowledge, pattern } = score as ScoreResult & JudgeDetails;
    return `Expert ${knowledge.expert}%, Activation ${knowledge.activation}%, Redundant ${knowledge.redundant}%. Nearest pattern: ${pattern}.`;
  },
  audit(score) {
    const { minimum, structuralErrors } = score as ScoreResult & AuditDetails;
    return `The lowest category is ${minimum}, with ${counted(structuralErrors.length, 'structural error')}.`;
  },
  evaluator(score) {
    const { name, reason } = (score as ScoreResult & EvaluatorDetails).platform;
    return `Platform: ${name} (${reason}).`;
  },
  checklist(score) {
    const { checks } = score as ScoreResult & ChecklistDetails;
    const sentences = Object.entries({ Failed: 'fail', Warned: 'warn', Skipped: 'skip' }).flatMap(([label, status]) => {
      const ids = checks.filter((check) => check.status === status).map(({ id }) => id);
      return ids.length > 0 ? `${label}: ${ids.join(', ')}.` : [];
    });
    return sentences.join(' ');
  },
};
