import { maskSecrets } from '../../measures/risk/secrets.js';
import { metadataOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoizeWith } from '../../text/memo.js';
import { excerpt } from '../../text/wording.js';
import { findingsOfAll, reasonFrom } from '../criteria.js';
import type { Award, Criterion, Evidence, Rubric } from '../rubric.js';
import { weightedTotal } from '../totals.js';
import { ACCURACY_CHECKS } from './accuracy.js';
import type { Check, Problem } from './check.js';
import { CURRENCY_CHECKS } from './currency.js';
import type { ChecklistDetails, CheckResult, CheckSeverity } from './details.js';
import { ERROR_CONTRACT_CHECKS } from './error-contract.js';
import { ECONOMY_CHECKS, SPECIFICATION_CHECKS, TRACEABILITY_CHECKS } from './format.js';
import { SECURITY_CHECKS } from './security.js';

export const PRINCIPLES = [
  { id: 'p1', name: 'Accuracy and Testability', shortName: 'Accuracy', kind: 'broken', checks: ACCURACY_CHECKS },
  { id: 'p2', name: 'Autonomy and Currency', shortName: 'Currency', kind: 'broken', checks: CURRENCY_CHECKS },
  { id: 'p3', name: 'Traceability and Format', shortName: 'Format', kind: 'broken', checks: TRACEABILITY_CHECKS },
  { id: 'p4', name: 'Specification and Tests', shortName: 'Tests', kind: 'errors', checks: SPECIFICATION_CHECKS },
  { id: 'p5', name: 'Security', shortName: 'Security', kind: 'broken', checks: SECURITY_CHECKS },
  { id: 'p6', name: 'Context Economy', shortName: 'Economy', kind: 'split', checks: ECONOMY_CHECKS },
  { id: 'p7', name: 'Error Contract', shortName: 'Errors', kind: 'errors', checks: ERROR_CONTRACT_CHECKS },
] as const;

const CHECKS = PRINCIPLES.flatMap(({ checks }) => checks).sort((a, b) => (a.id < b.id ? -1 : 1));

export const checklist: Rubric<ChecklistDetails> = {
  id: 'checklist',
  origin: 'skill-eval',
  decimals: 0,
  dimensions: PRINCIPLES.map(({ checks, ...names }) => ({
    ...names,
    max: 'applicable',
    criteria: checks.map(criterionOf),
  })),
  total: weightedTotal,
  verdict(_score, _dimensions, evidence) {
    const statuses = new Set(resultsOf(evidence).map(({ status }) => status));
    return {
      verdict: statuses.has('fail') ? 'FAIL' : statuses.has('warn') ? 'WARN' : 'PASS',
      passed: !statuses.has('fail'),
    };
  },

  // A critical check fails only on a near-certain finding, and text that steers a model would otherwise clear itself.
  settled: (evidence) => resultsOf(evidence).flatMap(({ id, status }) => (status === 'fail' ? id : [])),
  details: (_dimensions, evidence) => ({
    version: statedVersionOf(evidence.skill),
    checks: resultsOf(evidence),
  }),
};

interface Outcome {
  readonly result: CheckResult;
  /** Absent for a skip. */
  readonly award?: Award;
}

/** Whether or not it has the form that S01 asks for. */
function statedVersionOf({ frontmatter }: Skill): string | undefined {
  const version = metadataOf(frontmatter, 'version');
  const isGiven = (typeof version === 'string' && version !== '') || typeof version === 'number';
  return isGiven ? excerpt(maskSecrets(String(version)), 100) : undefined;
}

function criterionOf(check: Check): Criterion {
  return {
    label: check.id,
    points: 1,
    basis: check.question ? 'estimated' : 'measured',
    rules: check.rules,
    question: check.question,
    award: (evidence) => outcomesOf(evidence.skill, evidence).get(check)?.award,
  };
}

function resultsOf(evidence: Evidence): CheckResult[] {
  return Array.from(outcomesOf(evidence.skill, evidence).values(), ({ result }) => result);
}

const outcomesOf = memoizeWith(
  (_skill: Skill, evidence: Evidence): ReadonlyMap<Check, Outcome> =>
    new Map(CHECKS.map((check) => [check, outcomeOf(check, evidence)])),
);

function outcomeOf(check: Check, evidence: Evidence): Outcome {
  const { id } = check;
  if (evidence.skill.unread && id !== 'S01') return { result: { id, status: 'skip', reason: 'the body was not read' } };
  const problem: Problem | undefined = check.problem
    ? check.problem(evidence)
    : reasonFrom(findingsOfAll(evidence, check.rules));
  const severity = problem?.severity ?? check.severity;
  const judged = evidence.judged('checklist', id);
  if (judged) return { result: judged.score >= 1 ? { id, status: 'pass' } : unmet(id, severity) };
  if (problem) return { result: unmet(id, severity), award: { ...problem, share: 0, text: `${id}: ${problem.text}` } };
  const reason = check.skip?.(evidence);
  if (reason) return { result: { id, status: 'skip', reason } };
  return { result: { id, status: 'pass' }, award: { share: 1, text: `${id}: ${check.holds}` } };
}

function unmet(id: string, severity: CheckSeverity): CheckResult {
  return { id, status: severity === 'critical' ? 'fail' : 'warn', severity };
}
