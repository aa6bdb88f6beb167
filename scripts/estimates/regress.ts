// Fits one `Model` to examples, with a ridge penalty.
import { TERMS_PER_MEASURE, termsOf, type Input } from '../../shared/src/estimates/linear.js';
import type { StoredModel, StoredNumbers } from '../../shared/src/estimates/stored.js';
import { sum } from '../../shared/src/text/numbers.js';
import type { Loss } from './losses.js';
import { minimise } from './minimise.js';

export interface Example {
  readonly input: Input;
  /** With this, the outputs are those for `input` less those for `minus`. */
  readonly minus?: Input;
  readonly loss: Loss;
  readonly weight?: number;
  /** What the examples of a group share is fitted apart and thrown away, so that no repository teaches its habits. */
  readonly group?: string;
}

/** Beside the sizes, the spread of each sort of weight that is expected beforehand: the smaller, the stronger the penalty. */
export interface Shape {
  readonly outputs: number;
  readonly measure: number;
  /** Another spread for the first measures. */
  readonly leading?: { readonly count: number; readonly spread: number };
  readonly bend: number;
  readonly group: number;
  readonly words?: { readonly rows: number; readonly spread: number };
  /** Moves the outputs this much further from their mean. Groups that are fitted apart take some of the spread with them. */
  readonly stretch?: number;
}

/** The columns that an example has a value in. */
interface Row {
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

const BIAS_SPREAD = 5;

export function regress(examples: readonly Example[], shape: Shape): StoredModel {
  const standard = standardOf(examples.filter(({ minus }) => !minus));
  const { outputs, leading, bend, stretch = 1, words = { rows: 0, spread: 0 } } = shape;
  const measures = standard.means.length;
  const firstWord = 1 + measures * TERMS_PER_MEASURE;
  const firstGroup = firstWord + words.rows;
  const groups = [...new Set(examples.flatMap(({ group }) => group ?? []))];
  const spreads = [
    BIAS_SPREAD,
    ...standard.means.flatMap((_, i) => [
      leading && i < leading.count ? leading.spread : shape.measure,
      bend,
      bend,
      bend,
    ]),
    ...Array<number>(words.rows).fill(words.spread),
    ...groups.map(() => shape.group),
  ];

  const dense = new Float64Array(spreads.length);
  const add = (column: number, value: number): void => {
    dense[column] = (dense[column] ?? 0) + value * (spreads[column] ?? 0);
  };
  const addInput = (input: Input, sign: number): void => {
    [1, ...termsOf(input.measures, standard)].forEach((value, column) => add(column, sign * value));
    input.words.ids.forEach((id, i) => id < words.rows && add(firstWord + id, sign * (input.words.values[i] ?? 0)));
  };
  const rows = examples.map(({ input, minus, group, loss, weight = 1 }) => {
    dense.fill(0);
    addInput(input, 1);
    if (minus) addInput(minus, -1);
    if (group !== undefined) add(firstGroup + groups.indexOf(group), 1);
    return { row: rowOf(dense), loss, weight };
  });

  const fitted = minimise((point, gradient) => {
    gradient.set(point);
    let total = point.reduce((squares, value) => squares + value * value, 0) / 2;
    const results = Array<number>(outputs).fill(0);
    for (const { row, loss, weight } of rows) {
      for (let k = 0; k < outputs; k++) results[k] = dot(row, point, k * spreads.length);
      total += weight * loss(results);
      for (let k = 0; k < outputs; k++) addRow(row, weight * (results[k] ?? 0), gradient, k * spreads.length);
    }
    return total;
  }, spreads.length * outputs);

  const plain = rows.filter((_, i) => !examples[i]?.minus);
  const means = Array.from(
    { length: outputs },
    (_, k) => sum(plain, ({ row }) => dot(row, fitted, k * spreads.length)) / plain.length,
  );
  const weights = spreads.map((spread, column) =>
    means.map(
      (mean, k) =>
        stretch * spread * (fitted[k * spreads.length + column] ?? 0) + (column === 0 ? (1 - stretch) * mean : 0),
    ),
  );
  return {
    bias: weights[0]?.map(brief) ?? [],
    ...standard,
    terms: storedNumbers(weights.slice(1, firstWord).flat()),
    words: storedNumbers(weights.slice(firstWord, firstGroup).flat()),
  };
}

function rowOf(dense: Float64Array): Row {
  const columns: number[] = [];
  for (let column = 0; column < dense.length; column++) if (dense[column] !== 0) columns.push(column);
  return { columns: Int32Array.from(columns), values: Float64Array.from(columns, (column) => dense[column] ?? 0) };
}

function dot({ columns, values }: Row, point: Float64Array, start: number): number {
  let total = 0;
  for (let i = 0; i < columns.length; i++)
    total += (values[i] as number) * (point[start + (columns[i] as number)] as number);
  return total;
}

function addRow({ columns, values }: Row, times: number, target: Float64Array, start: number): void {
  if (times === 0) return;
  for (let i = 0; i < columns.length; i++)
    (target[start + (columns[i] as number)] as number) += times * (values[i] as number);
}

export function storedNumbers(numbers: readonly number[]): StoredNumbers {
  const step = brief(numbers.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9) / 126);
  const { buffer } = Int8Array.from(numbers, (value) => Math.round(value / step));
  return { step, bytes: Buffer.from(buffer).toString('base64') };
}

function standardOf(examples: readonly Example[]): Pick<StoredModel, 'means' | 'scales'> {
  const meanOf = (valueOf: (measures: readonly number[]) => number): number =>
    sum(examples, ({ input }) => valueOf(input.measures)) / examples.length;
  const means = (examples[0]?.input.measures ?? []).map((_, i) => meanOf((measures) => measures[i] ?? 0));
  const deviations = means.map((mean, i) => Math.sqrt(meanOf((measures) => ((measures[i] ?? 0) - mean) ** 2)));
  return {
    means: means.map(brief),
    scales: deviations.map((deviation) => (deviation > 1e-6 ? brief(1 / deviation) : 0)),
  };
}

function brief(value: number): number {
  return Number(value.toPrecision(4));
}
