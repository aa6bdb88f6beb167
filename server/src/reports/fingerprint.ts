import { createHash } from 'node:crypto';
import type { RuleFinding } from '../../../shared/src/rules/run.js';
import type { Document } from '../../../shared/src/skill/document.js';

const REACH = 300;
const QUOTATION_OR_PATH = /"[^"]{1,80}"|[\w./-]{1,80}\.[a-z]\w{0,8}/g;
const LINE_MARKS = /^[\s>]*(?:[-*+]|\d{1,9}[.)])\s/;
const HAS_WORDS = /[\p{L}\p{N}]/u;

/**
 * Tells a finding by its rule and the text that it points at, so that it outlasts a move, a new indent or list number,
 * and a reworded message. Baselines store it: changing how it is made needs a new version of their format.
 */
export function fingerprintOf({ rule, at, message, knownAs = message }: RuleFinding, { text, file }: Document): string {
  const flagged = text.slice(at.start, Math.min(at.end, at.start + REACH));
  const before =
    text
      .slice(Math.max(0, at.start - REACH), at.start)
      .split('\n')
      .at(-1) ?? '';
  const [rest = '', ...below] = text.slice(at.start, at.start + REACH).split('\n');
  const line = (before + rest).replace(LINE_MARKS, '');
  // Findings about a whole file share its first line, and differ in what they name. One bare fence looks like the next.
  const context =
    at.start === 0
      ? (knownAs.match(QUOTATION_OR_PATH) ?? [])
      : [line, HAS_WORDS.test(line) ? '' : below.find((next) => HAS_WORDS.test(next))];
  const parts = [rule.id, file, flagged.replace(LINE_MARKS, ''), ...context].map((part = '') =>
    part.replace(/\s+/g, ' ').trim(),
  );
  return createHash('sha256').update(parts.join('\n').normalize()).digest('hex').slice(0, 16);
}

/** The items that `known` does not account for. Each known key accounts for one item. */
export function unmatched<Item>(
  items: readonly Item[],
  known: readonly string[],
  keyOf: (item: Item) => string,
): Item[] {
  const left = new Map<string, number>();
  for (const key of known) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}
