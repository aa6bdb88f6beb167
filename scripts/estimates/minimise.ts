/** Gives the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 8;
const MOST_STEPS = 200;
const LEAST_GAIN = 1e-5;

/** Limited-memory BFGS from the origin, for a smooth convex objective. */
export function minimise(objective: Objective, size: number): Float64Array {
  let [point, gradient] = [new Float64Array(size), new Float64Array(size)];
  let value = objective(point, gradient);
  const history: { moved: Float64Array; turned: Float64Array; curvature: number }[] = [];
  for (let step = 0; step < MOST_STEPS; step++) {
    const direction = gradient.map((slope) => -slope);
    const shares = history.toReversed().map(({ moved, turned, curvature }) => {
      const share = dot(moved, direction) / curvature;
      addTo(direction, turned, -share);
      return share;
    });
    const last = history.at(-1);
    const scale = last ? last.curvature / dot(last.turned, last.turned) : 1 / Math.sqrt(dot(gradient, gradient) || 1);
    addTo(direction, direction, scale - 1);
    for (const { moved, turned, curvature } of history)
      addTo(direction, moved, (shares.pop() ?? 0) - dot(turned, direction) / curvature);

    const [next, nextGradient] = [new Float64Array(size), new Float64Array(size)];
    let nextValue = Infinity;
    for (let length = 1; length > 1e-6 && !(nextValue < value); length /= 2) {
      next.set(point);
      addTo(next, direction, length);
      nextValue = objective(next, nextGradient);
    }
    if (!(nextValue < value * (1 - LEAST_GAIN))) break;

    const [moved, turned] = [addTo(next.slice(), point, -1), addTo(nextGradient.slice(), gradient, -1)];
    if (history.push({ moved, turned, curvature: dot(moved, turned) }) > MEMORY) history.shift();
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[i] ?? 0);
  return total;
}

function addTo(target: Float64Array, added: Float64Array, times: number): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] ?? 0) + times * (added[i] ?? 0);
  return target;
}
