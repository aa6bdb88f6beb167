// Small parts from which criteria and caps are written.
import type { AdviceKind, Severity } from '../ids.js';
import type { PlacedSection } from '../markdown/types.js';

import type { Rule } from '../rules/rule.js';
import type { RuleFinding } from '../rules/run.js';
import { firstLineOf, type Skill } from '../skill/skill.js';
import { clamp } from '../text/numbers.js';
import { lineAround, shift, type Span } from '../text/span.js';

import { advised } from '../text/wording.js';
import type { Award, Cap, Criterion, Evidence, Reason } from './rubric.js';

/** 0 at `none`, 1 at `full` and a straight line between them. `full` may be the lower of the two. */
export function ramp(value: number, none: number, full: number): number {
  return clamp((value - none) / (full - none));
}

/** An award that gives the advice below full marks, and the praise at them. */
export function graded(share: number, praise: string, advice: string, at: Span | undefined): Award {
  return { share, text: share >= 1 ? praise : advice, at };
}

/** A reason that says what is wrong and what to do. */
export function advising(problem: string, remedy: string): Reason {
  const { message, advice } = advised(problem, remedy);
  return { text: message, advice };
}

/** The findings of these rules, without those that only report a crash. */
export function findingsOfAll({ findingsOf }: Evidence, rules: readonly Rule[]): RuleFinding[] {
  const findings: RuleFinding[] = [];
  for (const rule of rules) for (const finding of findingsOf(rule)) if (!finding.crashed) findings.push(finding);
  return findings;
}

/** The first finding as the reason for a loss. */
export function reasonFrom(findings: readonly RuleFinding[]): Reason | undefined {
  const [first] = findings;
  if (!first) return undefined;
  const more = findings.length > 1 ? ` (And ${findings.length - 1} more.)` : '';
  return {
    text: first.message + more,
    advice: first.advice,
    at: first.at,
    file: first.file,
    rule: first.rule,
    kind: first.severity === 'error' ? 'broken' : undefined,
  };
}

interface RuleCriterion extends Pick<Criterion, 'label' | 'points'> {
  readonly rules: readonly Rule[];
  readonly praise: string;
  /** How many findings lose all the points; 1 unless given. */
  readonly zeroAt?: number;
  /** `measured` unless given. */
  readonly basis?: Criterion['basis'];
  readonly applies?: (skill: Skill) => boolean;
}

/** A criterion that is met when its rules find nothing. */
export function freeOf({ praise, zeroAt = 1, basis = 'measured', applies, ...criterion }: RuleCriterion): Criterion {
  return {
    ...criterion,
    basis,
    award(evidence) {
      if (applies && !applies(evidence.skill)) return undefined;
      const findings = findingsOfAll(evidence, criterion.rules);
      return { share: ramp(findings.length, zeroAt, 0), ...(reasonFrom(findings) ?? { text: praise }) };
    },
  };
}

/** A ceiling that holds while one of the rules finds something, of the given severity if there is one. */
export function cappedBy(rules: readonly Rule[], most: number, severity?: Severity): Cap {
  return {
    rules,
    limit(evidence) {
      const reason = reasonFrom(
        findingsOfAll(evidence, rules).filter((found) => !severity || found.severity === severity),
      );
      return reason && { ...reason, most };
    },
  };
}

/** A point off an estimate while one of the rules finds something. */
export function docked(rules: readonly Rule[]): Cap {
  const cap = cappedBy(rules, 0);
  return {
    rules,
    givesWay: true,
    limit(evidence, score) {
      const reason = cap.limit(evidence, score);
      return reason && { ...reason, most: score - 1 };
    },
  };
}

export function givingWay(cap: Cap): Cap {
  return { ...cap, givesWay: true };
}

/** The cap, asking for this sort of change. */
export function asking(kind: AdviceKind, cap: Cap): Cap {
  return {
    ...cap,
    limit(evidence, score) {
      const limit = cap.limit(evidence, score);
      return limit && { ...limit, kind };
    },
  };
}

/** The place for a loss that concerns the whole body. */
export function startOfBody(skill: Skill): Span {
  const placed = skill.sections.find(({ section }) => section.blocks.length > 0);
  return placed ? startOfSection(placed) : firstLineOf(skill);
}

/** The start of this section, or without one that of the body. */
export function placeIn(skill: Skill, placed: PlacedSection | undefined): Span {
  return placed ? startOfSection(placed) : startOfBody(skill);
}

/** Its heading, or else its first line of text. */
export function startOfSection({ section, start }: PlacedSection): Span {
  return shift(lineAround(section.text, section.blocks[0]?.start ?? 0), start);
}
