// Small parts from which criteria and caps are written.
import type { Severity } from '../ids.js';
import type { PlacedSection } from '../markdown/types.js';
import { substanceOf, type Counted } from '../measures/content/substance.js';
import { areCuesRead, isEnglish } from '../measures/language/language.js';
import type { Rule } from '../rules/rule.js';
import type { RuleFinding } from '../rules/run.js';
import { firstLineOf, type Skill } from '../skill/skill.js';
import { clamp, sum } from '../text/numbers.js';
import { lineAround, shift, type Span } from '../text/span.js';
import { sectionToExtend } from './places.js';
import type { Award, Cap, Criterion, Evidence, Reason } from './rubric.js';

/** 0 at `none`, 1 at `full` and a straight line between them. `full` may be the lower of the two. */
export function ramp(value: number, none: number, full: number): number {
  return clamp((value - none) / (full - none));
}

/** An award that gives the advice below full marks, and the praise at them. */
export function graded(share: number, praise: string, advice: string, at: Span | undefined): Award {
  return { share, text: share >= 1 ? praise : advice, at };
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
  return { text: first.message + more, at: first.at, file: first.file, rule: first.rule };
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

/** Another rubric's criterion at a weight of this one's. */
export function worth(points: number, criterion: Criterion): Criterion {
  return { ...criterion, points };
}

/** The criterion drops out for a body in another language. */
export function inEnglish(criterion: Criterion): Criterion {
  return { ...criterion, award: (evidence) => (isEnglish(evidence.skill) ? criterion.award(evidence) : undefined) };
}

/** The criterion drops out for a body in a language whose cues are not read. */
export function byCues(criterion: Criterion): Criterion {
  return { ...criterion, award: (evidence) => (areCuesRead(evidence.skill) ? criterion.award(evidence) : undefined) };
}

interface CountCriterion extends Pick<Criterion, 'label' | 'points'> {
  /** Their first finding, where there is one, is the place to start. */
  readonly rules?: readonly Rule[];
  /** The sorts of statement that count. */
  readonly of: readonly Counted[];
  /** The sorts beside which more belong; `of` unless given. */
  readonly beside?: readonly Counted[];
  /** Full marks take this many, and in a longer body one for every `every` words of prose. */
  readonly least: number;
  readonly every?: number;
  readonly praise: string;
  readonly advice: string;
}

/** A criterion that is met by enough distinct statements of some sort. */
export function enough({
  of,
  beside = of,
  least,
  every = Infinity,
  praise,
  advice,
  ...criterion
}: CountCriterion): Criterion {
  return {
    ...criterion,
    basis: 'estimated',
    award(evidence) {
      const { skill } = evidence;
      const { count, first, allWords } = substanceOf(skill);
      const found = sum(of, (counted) => count[counted]);
      const wanted = Math.max(least, Math.round(allWords / every));
      if (found >= wanted) return { share: 1, text: praise, at: of.map((counted) => first[counted]).find(Boolean) };
      const text = `${advice} (${found} found; ${wanted} would earn full marks.)`;
      return {
        share: found / wanted,
        at: placeIn(skill, sectionToExtend(skill, beside)),
        ...reasonFrom(findingsOfAll(evidence, criterion.rules ?? [])),
        text,
      };
    },
  };
}

/** A body with fewer words of substance than `full` is capped in proportion, so that a stub earns nothing for its lack of faults. */
export function cappedWhenThin(min: number, max: number, full = 100): Cap {
  return {
    limit({ skill }) {
      const { words, codeWords } = substanceOf(skill);
      const share = ramp(words + codeWords, 0, full);
      const text = 'The body says too little. Write down what an agent would get wrong without this skill.';
      return share < 1 ? { most: min + (max - min) * share, text, at: startOfBody(skill) } : undefined;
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
