import { positionAt } from '../../skill/document.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import type { DimensionScore, Reason, Rubric } from '../rubric.js';
import { strengthsOf } from '../strengths.js';
import { bandOf, weightedTotal } from '../totals.js';
import { LOWEST } from './category.js';
import { context } from './context.js';
import type { AuditDetails, StructuralError } from './details.js';
import { discovery } from './discovery.js';
import { structuralErrorsOf } from './gate.js';
import { instructions } from './instructions.js';
import { measurementsOf } from './measurements.js';
import { portability } from './portability.js';
import { safety } from './safety.js';

export const audit: Rubric<AuditDetails> = {
  id: 'audit',
  origin: 'skill-audit',
  decimals: 1,
  dimensions: [discovery, instructions, context, portability, safety],
  total: weightedTotal,
  verdict(_mean, dimensions, evidence) {
    const isSound = evidence.skill.frontmatter.valid && structuralErrorsOf(evidence).length === 0;
    const verdict = isSound ? bandOf(minimumOf(dimensions), { PASS: 4, 'PASS WITH NOTES': 3 }, 'FAIL') : 'FAIL';
    return { verdict, passed: verdict !== 'FAIL' };
  },
  details: (dimensions, evidence) => ({
    minimum: minimumOf(dimensions),
    structuralErrors: structuralErrorsOf(evidence).map((reason) => structuralError(reason, evidence.skill)),
    measurements: measurementsOf(evidence),
    strengths: strengthsOf(dimensions),
  }),
};

function minimumOf(dimensions: readonly DimensionScore[]): number {
  return Math.min(...dimensions.map(({ score }) => score ?? LOWEST));
}

function structuralError({ text, rule, file, at }: Reason, skill: Skill): StructuralError {
  return { text, rule: rule?.id, file, line: at && positionAt(documentIn(skill, file), at.start).line + 1 };
}
