import { round } from '../../text/numbers.js';
import type { Cap, Criterion, Dimension, DimensionScore, Rubric } from '../rubric.js';
import { bandOf, weightedTotal } from '../totals.js';
import { CODE_QUALITY } from './code-quality.js';
import { CONSTRAINTS } from './constraints.js';
import { CONTENT_DEPTH } from './content-depth.js';
import type { MetricsDetails } from './details.js';
import { DOMAIN } from './domain.js';
import { STRUCTURE, STRUCTURE_CAP } from './structure.js';
import { STUB_CAP, STUB_RESISTANCE } from './stub-resistance.js';
import { TRIGGER_CAPS, TRIGGER_DESIGN } from './trigger-design.js';

export const PASS_MARK = 70;
export const REWRITE_MARK = 50;
const LEAST_DEPTH = 60;

export const metrics: Rubric<MetricsDetails> = {
  id: 'metrics',
  origin: 'skill-quality-metrics',
  decimals: 1,
  dimensions: [
    dimension('content-depth', 'Content Depth', 'Depth', 'substance', 0.15, CONTENT_DEPTH),
    dimension('code-quality', 'Code Block Quality', 'Code', 'examples', 0.2, [CODE_QUALITY]),
    dimension('trigger-design', 'Trigger Design', 'Triggers', 'description', 0.15, TRIGGER_DESIGN, TRIGGER_CAPS),
    dimension('structure', 'Structural Completeness', 'Structure', 'procedure', 0.15, STRUCTURE, [STRUCTURE_CAP]),
    dimension('constraints', 'Constraint Specificity', 'Constraints', 'pitfalls', 0.1, [CONSTRAINTS]),
    dimension('domain', 'Domain Compliance', 'Domain', 'substance', 0.1, DOMAIN),
    dimension('stub-resistance', 'Stub Resistance', 'No stub', 'substance', 0.15, STUB_RESISTANCE, [STUB_CAP]),
  ],
  total: weightedTotal,
  verdict: (score) => ({
    verdict: bandOf(score, { A: 90, B: 80, C: PASS_MARK, D: 60, E: REWRITE_MARK }, 'F'),
    passed: score >= PASS_MARK,
  }),
  details: (dimensions) => ({ advice: adviceFor(dimensions) }),
};

function dimension(
  id: string,
  name: string,
  shortName: string,
  kind: Dimension['kind'],
  weight: number,
  criteria: readonly Criterion[],
  caps?: readonly Cap[],
): Dimension {
  return { id, name, shortName, kind, weight, max: 100, decimals: 1, criteria, caps };
}

function adviceFor(dimensions: readonly DimensionScore[]): string[] {
  const total = round(weightedTotal(dimensions).score, metrics.decimals);
  const depth = dimensions.find(({ dimension }) => dimension.id === 'content-depth')?.score ?? 0;
  return [
    depth < LEAST_DEPTH && `Content depth is under ${LEAST_DEPTH}: expand the skill before anything else.`,
    total < PASS_MARK && `The total is under ${PASS_MARK}: work through the recommendations.`,
    total < REWRITE_MARK && `The total is under ${REWRITE_MARK}: by this rubric the skill needs a full rewrite.`,
  ].filter((advice) => advice !== false);
}
