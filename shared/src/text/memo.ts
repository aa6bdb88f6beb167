import { detached } from './detached.js';

/**
 * An immutable value that keeps what was derived from it, so that a result lives exactly as long as its subject.
 * The slots sit on the subject because a WeakMap for each measure costs more than most measures do.
 */
export interface Memoized {
  readonly memo: unknown[];
}

const NOTHING = Symbol('computed as undefined');
/** A shorter text may be cut from a long one, which it would keep in memory. */
const LONGEST_PART = 2_000;
/** In the first slot of a subject that has its slots numbered apart. */
const APART = Symbol('numbered apart');
let [slotCount, slotCountApart] = [1, 1];
let slotsAreClosed = false;

/** A slot is never given back, so what is memoised from now on, such as a config's rule, keeps its own results. */
export function closeSlots(): void {
  slotsAreClosed = true;
}

/** For the one kind of subject that there are very many of. It needs few of all slots, and gets those at once. */
export function slotsApart(): unknown[] {
  const memo = Array<unknown>(slotCountApart);
  memo[0] = APART;
  return memo;
}

/** Computes once for each subject. */
export function memoize<Subject extends Memoized, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  if (slotsAreClosed) {
    const results = new WeakMap<Subject, Result>();
    return (subject) => remembered(results, subject, compute);
  }
  // Taken at first use, so that a measure that a run never asks for makes no subject's slots longer.
  let [common, apart] = [0, 0];
  return (subject) => {
    const { memo } = subject;
    const slot = memo[0] === APART ? (apart ||= slotCountApart++) : (common ||= slotCount++);
    const kept = slot < memo.length ? memo[slot] : undefined;
    if (kept !== undefined) return (kept === NOTHING ? undefined : kept) as Result;
    const result = compute(subject);
    memo[slot] = result === undefined ? NOTHING : result;
    return result;
  };
}

/** Like `memoize` with further arguments: computes again when one is not identical to that of the last call. */
export function memoizeWith<Subject extends Memoized, Rest extends readonly unknown[], Result>(
  compute: (subject: Subject, ...rest: Rest) => Result,
): (subject: Subject, ...rest: Rest) => Result {
  const lastCall = memoize<Subject, { rest: Rest | undefined; result: Result | undefined }>(() => ({
    rest: undefined,
    result: undefined,
  }));
  return (subject, ...rest) => {
    const last = lastCall(subject);
    if (!last.rest || !areIdentical(last.rest, rest)) {
      last.result = compute(subject, ...rest);
      last.rest = rest;
    }
    return last.result as Result;
  };
}

function areIdentical(these: readonly unknown[], those: readonly unknown[]): boolean {
  for (let i = 0; i < these.length; i++) if (these[i] !== those[i]) return false;
  return these.length === those.length;
}

/** A Map or a WeakMap. */
interface Kept<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** For a key that has no slots: what is kept for it, computed the first time. */
export function remembered<Key, Value>(kept: Kept<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const known = kept.get(key);
  if (known !== undefined || kept.has(key)) return known as Value;
  const value = compute(key);
  kept.set(key, value);
  return value;
}

/** For what is parsed from a text that many subjects read: keeps the results for at least the last `most` texts. */
export function recent<Result>(compute: (text: string) => Result, most: number): (text: string) => Result {
  // Two generations, so that to find a text again changes nothing.
  let [young, old] = [new Map<string, Result>(), new Map<string, Result>()];
  return (text) => {
    const kept = young.get(text);
    if (kept !== undefined || young.has(text)) return kept as Result;
    const result = old.has(text) ? (old.get(text) as Result) : compute(text);
    if (young.size >= most) [young, old] = [new Map<string, Result>(), young];
    young.set(text.length < LONGEST_PART ? detached(text) : text, result);
    return result;
  };
}
