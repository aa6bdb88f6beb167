// A regular expression from a repository. RE2 runs it in time that is linear in the text, so none can hang a check.

import { LIMITS } from '../limits.js';
import { recent } from './memo.js';
// oxlint-disable-next-line import/default -- CommonJS
import re2 from './re2.cjs';
import type { Span } from './span.js';

type RE2JS = InstanceType<ReturnType<typeof re2>['RE2JS']>;

const MOST_REMEMBERED = 2_000;
const NOT_IN_RE2 = /\(\?<?[=!]|\\[1-9k]/;

/** `^` and `$` are the ends of a line. Throws where `patternProblem` names one. */
export const compiled = recent(
  (source: string): RE2JS => re2().RE2JS.compile(source, re2().RE2JS.MULTILINE),
  MOST_REMEMBERED,
);

/** Tells which of many patterns a text has, in one pass over it. */
export function matcherOf(sources: readonly string[]): (text: string) => string[] {
  if (sources.length === 0) return () => [];
  const set = new (re2().RE2Set)(re2().RE2Set.UNANCHORED, re2().RE2JS.MULTILINE);
  for (const source of sources) set.add(source);
  return (text) => set.match(text).map((place) => sources[place] as string);
}

/** Why it cannot be run, as a sentence. */
export function patternProblem(source: string): string | undefined {
  const tooLarge = 'This pattern is too large. Split it into several rules, or lower its {counts}.';
  if (source.length > LIMITS.patternSize) return tooLarge;
  try {
    return compiled(source).programSize() > LIMITS.patternSize ? tooLarge : undefined;
  } catch (error) {
    const hint = NOT_IN_RE2.test(source) ? ' Patterns are RE2, which has no lookaround and no back-reference.' : '';
    return `This pattern cannot be run: ${(error as Error).message.replace('error parsing regexp: ', '')}.${hint}`;
  }
}

/** The first few that are not empty. Each search may read to the end of the text, so their number is bounded. */
export function spansMatching(pattern: RE2JS, text: string, most: number): Span[] {
  const spans: Span[] = [];
  const matcher = pattern.matcher(text);
  for (let tries = 0; tries < most && matcher.find(); tries++)
    if (matcher.end() > matcher.start()) spans.push({ start: matcher.start(), end: matcher.end() });
  return spans;
}
