// What a fit is asked to make small.
import { softmax } from '../../shared/src/estimates/linear.js';
import { clamp, sum } from '../../shared/src/text/numbers.js';

/** Gives the loss for a model's outputs, and replaces each output by the loss's slope in it. */
export type Loss = (outputs: number[]) => number;

/** Squared near the target and straight beyond `reach`, so that one odd label pulls no harder than another. */
export function near(targets: readonly number[], reach = Infinity): Loss {
  return (outputs) =>
    sum(outputs.keys(), (k) => {
      const miss = (outputs[k] ?? 0) - (targets[k] ?? 0);
      const slope = (outputs[k] = clamp(miss, -reach, reach));
      return slope * (miss - slope / 2);
    });
}

export function atMost(limit: number): Loss {
  return (outputs) => sum(outputs.keys(), (k) => (outputs[k] = Math.max(0, (outputs[k] ?? 0) - limit)) ** 2 / 2);
}

/** The same loss, on the sum of the outputs. */
export function inTotal(loss: Loss): Loss {
  return (outputs) => {
    const total = [sum(outputs, (output) => output)];
    const value = loss(total);
    outputs.fill(total[0] ?? 0);
    return value;
  };
}

export function choosing(right: number): Loss {
  return (outputs) => {
    const odds = softmax(outputs);
    odds.forEach((probability, k) => (outputs[k] = probability - Number(k === right)));
    return -Math.log(odds[right] ?? 0);
  };
}

export function answering(isSo: boolean): Loss {
  return (outputs) => {
    const pair = [outputs[0] ?? 0, 0];
    const value = choosing(isSo ? 0 : 1)(pair);
    outputs[0] = pair[0] ?? 0;
    return value;
  };
}
