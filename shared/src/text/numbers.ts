export function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

/** Rounds half up, also where the binary form of a decimal such as 3.45 lies just below the half. */
export function round(value: number, decimals = 0): number {
  const scale = 10 ** decimals;
  return Math.round(value * scale + 1e-9) / scale;
}

/** The first item with the greatest value, if that is above 0. */
export function largest<T>(items: Iterable<T>, valueOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let greatest = 0;
  for (const item of items) {
    const value = valueOf(item);
    if (value > greatest) [best, greatest] = [item, value];
  }
  return best;
}
