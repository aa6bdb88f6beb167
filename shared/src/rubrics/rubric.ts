import type { Estimates } from '../estimates/estimates.js';
import type { AdviceKind, Basis, RubricId } from '../ids.js';
import type { Context, Place, Rule } from '../rules/rule.js';
import type { RuleFinding } from '../rules/run.js';
import type { Skill } from '../skill/skill.js';

export interface Rubric<Details extends object = object> {
  readonly id: RubricId;
  /** The published rubric that it follows. */
  readonly origin: string;
  /** Of the total. */
  readonly decimals: number;
  readonly dimensions: readonly Dimension[];
  readonly total: (dimensions: readonly DimensionScore[]) => { readonly score: number; readonly max: number };
  readonly verdict: (score: number, dimensions: readonly DimensionScore[], evidence: Evidence) => Verdict;
  /** Where a model's total falls three times in four, as distances from an estimated one. */
  readonly range?: (estimates: Estimates) => readonly [below: number, above: number];
  /** Its total is rounded first and then shared out, so that a small edit cannot tip several dimensions at once. */
  readonly roundsTotalFirst?: true;
  /** While it is estimated, its advice is ranked by the change that a model would ask for, not by points. */
  readonly ranksAdviceByNeed?: true;
  /** A model that judges by it also marks each main section. */
  readonly marksSections?: true;
  /** The most points by which rewording a few sentences moves its estimate. Beyond that, the estimates have changed. */
  readonly noise?: number;
  /** While it leads, a folder without a SKILL.md is scored rather than refused. */
  readonly scoresBareFolder?: true;
  /** The labels of the criteria that a model is not asked about in this skill. */
  readonly settled?: (evidence: Evidence) => readonly string[];
  /** Further fields of the JSON report, as plain data. */
  readonly details: (dimensions: readonly DimensionScore[], evidence: Evidence) => Details;
}

export interface Verdict {
  readonly verdict: string;
  readonly passed: boolean;
}

export interface Dimension {
  readonly id: string;
  readonly name: string;
  /** A word or two, for a code lens. */
  readonly shortName: string;
  /** The change that its losses ask for, unless one says otherwise. */
  readonly kind: AdviceKind;
  /** 0 unless given. */
  readonly min?: number;
  /** `applicable`: the points of the criteria that apply, with no rescaling. */
  readonly max: number | 'applicable';
  /** What one of its points adds to the rubric's total; 1 unless given. */
  readonly weight?: number;
  /** 0 unless given. */
  readonly decimals?: number;
  readonly criteria: readonly Criterion[];
  readonly caps?: readonly Cap[];
  /** Present when a model may judge the whole dimension. Its caps hold all the same. */
  readonly question?: Question;
}

/** What a model is asked in place of an estimate. */
export interface Question {
  readonly ask: string;
  /** What earns a score or a range of scores ("13-15"), best first. For a criterion the scores are shares. */
  readonly anchors: readonly (readonly [scores: string, meaning: string])[];
}

export interface Criterion {
  /** What it asks for; in a checklist, the check's id. */
  readonly label: string;
  /** Its weight among the criteria of its dimension. */
  readonly points: number;
  readonly basis: Exclude<Basis, 'judged'>;
  /** The rules whose findings cost points here. */
  readonly rules?: readonly Rule[];
  /** Present when a model may judge this criterion alone. */
  readonly question?: Question;
  /** Nothing when the criterion does not apply. */
  readonly award: (evidence: Evidence) => Award | undefined;
}

/** Why points were won or lost, and where. */
export interface Reason extends Partial<Place> {
  /** Below full marks it says what to do; at full marks, what is good. */
  readonly text: string;
  /** The part of the text that says what to do. */
  readonly advice?: string;
  readonly rule?: Rule;
  /** `none`: it explains a score, and is no advice. */
  readonly kind?: AdviceKind | 'none';
}

export interface Award extends Reason {
  /** From 0 to 1. */
  readonly share: number;
  /** Further reasons, which share the loss evenly with this one. */
  readonly also?: readonly Reason[];
}

/** A ceiling on a dimension, whatever its criteria say. */
export interface Cap {
  readonly rules?: readonly Rule[];
  /** It belongs to the estimate, and so does not hold against a model's judgment. */
  readonly givesWay?: boolean;
  /** `score` is what the dimension has so far. */
  readonly limit: (evidence: Evidence, score: number) => (Reason & { readonly most: number }) | undefined;
}

/** What a rubric may look at. */
export interface Evidence {
  readonly skill: Skill;
  readonly context: Context;
  /** Before suppressions, baselines and severity overrides, which never change a score. */
  readonly findingsOf: (rule: Rule) => readonly RuleFinding[];
  readonly estimates: () => Estimates;
  /** A model's verified answer for a dimension's id or a criterion's label, which replaces the estimate. */
  readonly judged: (rubric: RubricId, id: string) => Judged | undefined;
}

export interface Judged extends Reason {
  /** On the dimension's scale; for a criterion, its share. */
  readonly score: number;
  /** For a dimension that was judged before an edit: its `uncapped` estimate at that time. */
  readonly estimateThen?: number;
}

export interface RubricScore extends Verdict {
  readonly rubric: Rubric;
  readonly score: number;
  readonly max: number;
  readonly basis: Basis;
  /** Some dimension is. */
  readonly adjusted: boolean;
  /** Of an estimate, where the rubric has one. */
  readonly range: readonly [low: number, high: number] | undefined;
  readonly dimensions: readonly DimensionScore[];
  readonly details: object;
}

export interface DimensionScore {
  readonly dimension: Dimension;
  /** Null when no criterion applies. */
  readonly score: number | null;
  readonly max: number;
  readonly basis: Basis;
  /** A model's score, moved by the estimate's change since. It counts as estimated. */
  readonly adjusted: boolean;
  /** Before rounding, and before the caps that hold against a judgment. */
  readonly uncapped: number;
  /** The points of its entries add up to `score - max`. */
  readonly evidence: readonly ScoreEntry[];
}

export interface ScoreEntry extends Reason {
  /** Absent for a cap and for a model's score of a whole dimension. */
  readonly criterion?: Criterion;
  readonly kind: AdviceKind | 'none';
  /** The share of its criterion that was won. */
  readonly share: number;
  /** Negative for a loss; 0 for a strength, or for a loss too small to show. */
  readonly points: number;
}
