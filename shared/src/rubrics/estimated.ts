// Criteria and caps that rest on the fitted estimates. Three rubrics are built from them.
import { ASPECTS, type Aspect, type Estimates } from '../estimates/estimates.js';
import type { Tally } from '../estimates/reading.js';
import type { AdviceKind } from '../ids.js';
import { placeOfField } from '../skill/skill.js';
import { largest, sum } from '../text/numbers.js';
import { advising, placeIn, ramp, startOfBody } from './criteria.js';
import type { Cap, Criterion, Dimension, Evidence, Reason } from './rubric.js';
import { suggestionsOf } from './suggestions.js';

interface EstimatedCriterion extends Pick<Criterion, 'label' | 'points'> {
  readonly share: (estimates: Estimates) => number;
  /** The sorts of advice that would raise it. */
  readonly kinds: readonly AdviceKind[];
  /** What the text reads like, for when there is no advice to give. */
  readonly impression: (share: number, evidence: Evidence) => Reason;
}

/** With fewer words of its own than this, a body is a stub. */
const STUB_WORDS = 45;
/** The share of an aspect that stands for the highest of five steps. */
const HIGHEST_STEP = 0.9;

export function estimated({ share: shareOf, kinds, impression, ...criterion }: EstimatedCriterion): Criterion {
  return {
    ...criterion,
    basis: 'estimated',
    award(evidence) {
      const estimates = evidence.estimates();
      const share = shareOf(estimates);
      const [first, ...also] = suggestionsOf(evidence.skill, estimates).filter(({ kind }) => kinds.includes(kind));
      return first && share < 1 ? { ...first, share, also } : { ...impression(share, evidence), kind: 'none', share };
    },
  };
}

/** For a rubric that scores from 1 to 5: the mean of the aspects that ask the same thing. */
export function drawnFrom(
  aspects: readonly Aspect[],
  label: string,
  points: number,
  kinds: readonly AdviceKind[],
): Criterion {
  return estimated({
    label,
    points,
    kinds,
    share: (estimates) =>
      ramp(sum(aspects, (aspect) => estimates.aspects[aspect] / ASPECTS[aspect]) / aspects.length, 0, HIGHEST_STEP),
    impression: (share, { skill }) => ({
      text: `${label}: by estimate, ${strengthOf(share)}.`,
      at: startOfBody(skill),
    }),
  });
}

export function descriptionEstimate(points: number): Criterion {
  return estimated({
    label: 'What and when',
    points,
    kinds: ['description'],
    share: ({ description }) => description,
    impression: (share, { skill }) => ({
      text: `Saying what and when: by estimate, ${strengthOf(share)}.`,
      at: placeOfField(skill, 'description'),
    }),
  });
}

export function littleRedundant(points: number): Criterion {
  return estimated({
    label: 'Little is redundant',
    points,
    kinds: ['cut'],
    share: ({ shares }) => ramp(shares.Redundant, 0.65, 0.25),
    impression: (_, { skill, estimates }) => ({
      text: `About ${Math.round(10 * estimates().shares.Redundant) * 10}% of the body reads as known to a model.`,
      at: startOfBody(skill),
    }),
  });
}

export function needsRework({ shares }: Estimates): boolean {
  return shares.Redundant > 0.5;
}

/** It holds against a model's score only when the marks are the model's too. */
export function mostlyRedundant(most: number): Cap[] {
  const capFor = (isJudged: boolean): Cap => ({
    givesWay: !isJudged,
    limit({ skill, estimates }) {
      const { chapters } = estimates();
      if (!needsRework(estimates()) || isJudged !== chapters.some(({ judged }) => judged)) return undefined;
      const worst = largest(chapters, ({ tokens, odds }) => tokens * odds.Redundant);
      const words = advising(
        'Over half of the body reads as known to a model, most of all here.',
        'Cut down to what it would not know.',
      );
      return { most, ...words, kind: 'cut', at: placeIn(skill, worst?.chapter) };
    },
  });
  return [capFor(false), capFor(true)];
}

/** A ceiling for a body that has none of these, other than in advice that fits any task. */
export function cappedWithout(tallies: readonly Tally[], most: number, kind: AdviceKind, text: string): Cap {
  return {
    givesWay: true,
    limit({ skill, estimates }) {
      const { tongue, profile } = estimates();
      const isLacking = tongue !== 'other' && sum(tallies, profile.tally) < 0.5;
      const advised = suggestionsOf(skill, estimates()).find((suggestion) => suggestion.kind === kind);
      return isLacking ? { most, ...(advised ?? { text, kind: 'none', at: startOfBody(skill) }) } : undefined;
    },
  };
}

/** A stub is capped in proportion to what it says, so that it earns nothing for its lack of faults. */
export function cappedWhenThin(min: number, max: number): Cap {
  return {
    limit({ skill, estimates }) {
      const { tally } = estimates().profile;
      const share = ramp(tally('proseWords') - tally('inTopic') + tally('codeWords'), 0, STUB_WORDS);
      const words = advising(
        'The body says too little of its own.',
        'Write down what an agent would get wrong without this skill.',
      );
      return share < 1
        ? { most: min + (max - min) * share ** 2, ...words, kind: 'substance', at: startOfBody(skill) }
        : undefined;
    },
  };
}

export function bodyDimension(dimension: Dimension & { readonly max: number }): Dimension {
  return { ...dimension, caps: [...(dimension.caps ?? []), cappedWhenThin(dimension.min ?? 0, dimension.max)] };
}

export function strengthOf(share: number): string {
  return share >= 0.8 ? 'strong' : share >= 0.6 ? 'good' : share >= 0.4 ? 'middling' : 'weak';
}
