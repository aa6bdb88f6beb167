import type { KnowledgeMark } from '../../ids.js';

type PerMark<Value> = Readonly<Record<Lowercase<KnowledgeMark>, Value>>;

export interface JudgeDetails {
  /** Percentages of the content. They add up to 100, or to 0 for an empty body. */
  readonly knowledge: PerMark<number>;
  /** The first line of each main section that has the mark. An unsure one is in none. */
  readonly sections: PerMark<readonly number[]>;
  /** Over half of the content is redundant. */
  readonly rework: boolean;
  readonly strengths: readonly string[];
  readonly pattern: string;
  readonly fragility: 'creative' | 'standard' | 'fragile';
  readonly freedom: string;
}
