// A finding may stand for several places. Baselines and comparisons go by each of them.
import { ledByGravest, repeatsNote } from '../../../shared/src/repeats.js';
import type { FindingResult } from '../../../shared/src/result.js';

/** Each as it would be reported alone. */
export function placesOf(finding: FindingResult): FindingResult[] {
  const { related, ...own } = finding;
  if (!related) return [finding];
  return [{ ...own, message: own.message.replace(repeatsNote(related.length), '') }, ...related];
}

/** The finding that some of its places make; none of none. */
export function joined(some: readonly FindingResult[]): FindingResult[] {
  const { message, places } = ledByGravest(some);
  const [lead, ...related] = places;
  if (!lead || related.length === 0) return places;
  return [{ ...lead, message, related, new: some.some((place) => place.new) || undefined }];
}
