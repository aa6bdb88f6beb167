import type { AuditDetails } from './audit/details.js';
import type { ChecklistDetails } from './checklist/details.js';
import type { EvaluatorDetails } from './evaluator/details.js';
import type { JudgeDetails } from './judge/details.js';
import type { MetricsDetails } from './metrics/details.js';

/** Each rubric's further fields in the JSON report. The library ships these types, so they stand only on the ids. */
export interface RubricDetails {
  readonly judge: JudgeDetails;
  readonly metrics: MetricsDetails;
  readonly audit: AuditDetails;
  readonly evaluator: EvaluatorDetails;
  readonly checklist: ChecklistDetails;
}
