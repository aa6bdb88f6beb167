import { descriptionOf } from '../measures/description/description.js';
import { ADVICE_KINDS, type AdviceKind, type KnowledgeMark } from '../ids.js';
import type { Skill } from '../skill/skill.js';
import { memoizeWith } from '../text/memo.js';
import { clamp } from '../text/numbers.js';
import { bodyInputOf, bodyProfileOf, descriptionInputOf, needsInputOf, senseInputOf, tongueOf } from './inputs.js';
import { logistic, predict, softmax, type Model } from './linear.js';
import { markedChaptersOf, sharesOf, type MarkedChapter } from './marks.js';
import type { Profile, Tongue } from './profile.js';
import type { Reader } from './reading.js';

/** The judge rubric's dimensions that the body decides, with their highest scores. */
export const ASPECTS = {
  'knowledge-delta': 20,
  mindset: 15,
  'anti-patterns': 15,
  'progressive-disclosure': 15,
  freedom: 15,
  pattern: 10,
  usability: 15,
} as const;
export type Aspect = keyof typeof ASPECTS;
export const ASPECT_IDS = Object.keys(ASPECTS) as Aspect[];
/** What the description can earn there. */
export const DESCRIPTION_POINTS = 8;
export const NEEDS = [...ADVICE_KINDS, 'none'] as const;

/** All the fitted models. */
export interface Estimator extends Reader {
  /** Whether an English body is a string of words that no real skill would put together. */
  readonly nonsense: Model;
  readonly description: Model;
  readonly tongues: Readonly<Record<Tongue, TongueModels>>;
}

export interface TongueModels {
  /** In the order of `ASPECT_IDS`, `KNOWLEDGE_MARKS` and `NEEDS`. */
  readonly aspects: Model;
  readonly marks: Model;
  readonly needs: Model;
  /** How far below and above the estimated total a model's total lies, three times in four. */
  readonly range: readonly [below: number, above: number];
}

/** Fitted guesses at what a model would say of a skill. None of them knows whether the text is true. */
export interface Estimates {
  /** On the judge rubric's scales. */
  readonly aspects: Readonly<Record<Aspect, number>>;
  /** How well the description says what and when, from 0 to 1. */
  readonly description: number;
  readonly chapters: readonly MarkedChapter[];
  /** Each mark's share of the tokens. */
  readonly shares: Readonly<Record<KnowledgeMark, number>>;
  /** The probability that each is the one change that a model would ask for. */
  readonly needs: Readonly<Record<AdviceKind | 'none', number>>;
  readonly range: TongueModels['range'];
  readonly profile: Profile;
  readonly tongue: Tongue;
}

/** The share of each aspect that is left to a body of nonsense. */
const LEFT_TO_NONSENSE = 0.45;

export const estimatesOf = memoizeWith((skill: Skill, estimator: Estimator): Estimates => {
  const tongue = tongueOf(skill);
  const models = estimator.tongues[tongue];
  const profile = bodyProfileOf(skill, estimator);
  const input = bodyInputOf(skill, profile, tongue);
  const sense = tongue === 'english' ? logistic(-(predict(estimator.nonsense, senseInputOf(profile))[0] ?? 0)) : 1;
  const kept = LEFT_TO_NONSENSE + (1 - LEFT_TO_NONSENSE) * sense;
  const chapters = markedChaptersOf(skill, estimator, tongue, models.marks, sense);
  const shares = sharesOf(chapters);
  const scores = predict(models.aspects, input);
  return {
    aspects: named(ASPECT_IDS, (id, i) => kept * clamp(scores[i] ?? 0, 0, ASPECTS[id])),
    description: descriptionOf(skill) ? clamp(predict(estimator.description, descriptionInputOf(skill))[0] ?? 0) : 0,
    chapters,
    shares,
    needs: needsFrom(softmax(predict(models.needs, needsInputOf(input, shares))), sense),
    range: models.range,
    profile,
    tongue,
  };
});

function needsFrom(odds: readonly number[], sense: number): Estimates['needs'] {
  return named(NEEDS, (need, i) => sense * (odds[i] ?? 0) + (need === 'substance' ? 1 - sense : 0));
}

function named<Key extends string>(
  keys: readonly Key[],
  valueOf: (key: Key, i: number) => number,
): Record<Key, number> {
  return Object.fromEntries(keys.map((key, i) => [key, valueOf(key, i)])) as Record<Key, number>;
}
