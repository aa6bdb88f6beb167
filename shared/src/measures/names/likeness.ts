// Whether one name may be what another was before a rename or a slip.
import { nearest } from '../../text/nearest.js';

/** From 0 to 1: the share of words in common, or 1 for a slip of the keys. */
export function likenessOf(name: string, other: string): number {
  if (nearest(name, [other], name.length > 9 ? 2 : name.length > 3 ? 1 : 0)) return 1;
  const [these, those] = [wordsOf(name), wordsOf(other)];
  // In the same order: "skill-creator" is not "create-skill".
  const places = these.map((word) => those.indexOf(word)).filter((place) => place >= 0);
  const shared = places.filter((place, i) => place > (places[i - 1] ?? -1)).length;
  const share = shared / Math.max(these.length, those.length);
  const differsByOne = Math.abs(these.length - those.length) === 1 && shared === Math.min(these.length, those.length);
  return differsByOne ? (share + 1) / 2 : share;
}

/** The one name that is plainly nearer than all others. */
export function nearName(name: string, others: readonly string[]): string | undefined {
  const [best, next] = [...new Set(others)]
    .map((other) => ({ other, likeness: likenessOf(name, other) }))
    .sort((a, b) => b.likeness - a.likeness);
  return best && best.likeness > 0.5 && best.likeness > (next?.likeness ?? 0) ? best.other : undefined;
}

/** Without endings, so that "reviewer" is "review". */
function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .split(/[-_.:]/)
    .map((word) => word.replace(/(?<=\w{4})(?:ing|[eo]r|s|e)$/, ''));
}
