// What the five categories have in common.
import type { Rule } from '../../rules/rule.js';
import type { RuleFinding } from '../../rules/run.js';
import { givingWay, startOfBody } from '../criteria.js';
import type { Cap, Criterion, Dimension, Evidence, Question } from '../rubric.js';

export const LOWEST = 1;
export const HIGHEST = 5;

interface Category extends Pick<Dimension, 'id' | 'name' | 'shortName' | 'kind'> {
  readonly question: Question;
  /** Their points add up to 4, so that one of them is one step of the scale. */
  readonly criteria: readonly Criterion[];
  /** The anchors that a measurement settles. */
  readonly caps: readonly Cap[];
  /** The anchors that rest on an estimate, and so give way to a model's judgment. */
  readonly estimatedCaps?: readonly Cap[];
}

/** Every score of a category cites a place, and none counts again what the gate reports. */
export function category({ criteria, caps, estimatedCaps = [], ...names }: Category): Dimension {
  return {
    ...names,
    min: LOWEST,
    max: HIGHEST,
    weight: 0.2,
    criteria: criteria.map((criterion) => ({
      ...criterion,
      basis: 'estimated',
      award(evidence) {
        const award = criterion.award(beyondGate(evidence));
        return award && !award.at ? { ...award, at: startOfBody(evidence.skill) } : award;
      },
    })),
    caps: [...caps, ...estimatedCaps.map(givingWay)].map((cap) => ({
      ...cap,
      limit: (evidence, score) => cap.limit(beyondGate(evidence), score),
    })),
  };
}

/** Anchors from 5 down to 1. */
export function question(ask: string, ...meanings: readonly [string, string, string, string, string]): Question {
  return { ask, anchors: meanings.map((meaning, i) => [String(HIGHEST - i), meaning]) };
}

function beyondGate(evidence: Evidence): Evidence {
  const findingsOf = (rule: Rule): readonly RuleFinding[] =>
    evidence.findingsOf(rule).filter(({ severity }) => severity !== 'error');
  return { ...evidence, findingsOf };
}
