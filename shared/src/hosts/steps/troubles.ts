/** Lets a rule find the troubles that its defect causes. `chosen`: the author asked for it. */
export type Cause =
  | 'file-name'
  | 'linked-file'
  | 'location'
  | 'plugin'
  | 'plugin-size'
  | 'size'
  | 'encoding'
  | 'frontmatter'
  | 'missing'
  | 'type'
  | 'length'
  | 'listing-length'
  | 'name-form'
  | 'name-reserved'
  | 'name-folder'
  | 'tag'
  | 'extra-key'
  | 'bundle'
  | 'empty-body'
  | 'chosen';

/** One thing that keeps a host from loading a skill as it was written. */
export interface Trouble {
  readonly cause: Cause;
  /** The field at fault. */
  readonly key?: string | undefined;
  readonly outcome: 'altered' | 'hidden' | 'dropped' | 'unknown';
  /** A sentence for the table of hosts. */
  readonly reason: string;
  /** What altering hosts do, after a plural subject: "cut the description". */
  readonly effect?: string;
}

export function drops(cause: Cause, reason: string, key?: string): Trouble {
  return { cause, key, outcome: 'dropped', reason };
}

export function hides(cause: Cause, reason: string, key?: string): Trouble {
  return { cause, key, outcome: 'hidden', reason };
}

export function doubts(cause: Cause, reason: string, key?: string): Trouble {
  return { cause, key, outcome: 'unknown', reason };
}

export function alters(cause: Cause, effect: string, key?: string): Trouble {
  return { cause, key, outcome: 'altered', reason: `It ${singular(effect)}.`, effect };
}

/** "cut the description" becomes "cuts the description". */
export function singular(effect: string): string {
  return effect.replace(/^(?!may )\w+/, '$&s');
}

const GRAVITY = { altered: 1, hidden: 2, unknown: 3, dropped: 4 } as const;

/** The first of the gravest. */
export function worstOf<T extends Trouble>(troubles: readonly T[]): T | undefined {
  let worst: T | undefined;
  for (const trouble of troubles) if (!worst || GRAVITY[trouble.outcome] > GRAVITY[worst.outcome]) worst = trouble;
  return worst;
}

export function isTrouble(trouble: Trouble | false | undefined): trouble is Trouble {
  return !!trouble;
}
