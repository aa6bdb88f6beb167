import type { HouseRule } from '../../settings.js';
import type { Skill } from '../../skill/skill.js';
import { excerpt, listed } from '../../text/wording.js';
import type { Finding } from '../rule.js';

/** One kind of house rule, filled in. */
export interface Demand {
  /** What the rule asks, as a sentence. */
  readonly summary: string;
  /** Each message says only what is wrong. */
  readonly check: (skill: Skill) => Iterable<Finding>;
  /** What to do, for a rule without a message of its own. */
  readonly advice: string;
}

export type DemandKind = (names: readonly string[], rule: HouseRule) => Demand;

const MOST_NAMED = 8;

/** `"a" or "b"`. */
export function anyOfThese(names: readonly string[]): string {
  const quoted = names.slice(0, MOST_NAMED).map((name) => `"${excerpt(name)}"`);
  return listed(names.length > MOST_NAMED ? [...quoted, `${names.length - MOST_NAMED} more`] : quoted, 'or');
}
