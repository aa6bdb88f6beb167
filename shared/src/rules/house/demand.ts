import type { HouseRule } from '../../settings.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { remembered } from '../../text/memo.js';
import { excerpt, listed } from '../../text/wording.js';
import type { Finding } from '../rule.js';

/** One kind of house rule, filled in. */
export interface Demand {
  /** What the rule asks, as a sentence. */
  readonly summary: string;
  /** Each message says only what is wrong. */
  readonly check: (skill: Skill) => readonly Finding[];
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

/** Broken YAML is one finding, so these wait until it is mended. */
export function perFrontmatter(check: (skill: Skill) => Iterable<Finding>): Demand['check'] {
  const kept = new WeakMap<Frontmatter, readonly Finding[]>();
  return (skill) => remembered(kept, skill.frontmatter, ({ valid }) => (valid ? [...check(skill)] : []));
}
