import type { Estimator } from './estimates.js';
import { estimatorFrom } from './stored.js';
import weights from './weights.json' with { type: 'json' };

let shipped: Estimator | undefined;

/** Decoded when first needed: many commands estimate nothing. */
export function shippedEstimator(): Estimator {
  return (shipped ??= estimatorFrom(weights));
}
