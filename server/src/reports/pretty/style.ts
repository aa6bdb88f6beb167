import { stripVTControlCharacters, styleText } from 'node:util';
import type { Severity } from '../../../../shared/src/ids.js';
import { clamp, sum } from '../../../../shared/src/text/numbers.js';
import type { View } from '../view.js';
import { oneLine } from '../phrases.js';

export type Tone = 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'blue' | 'cyan';
export type Screen = Pick<View, 'colour' | 'width'>;

/** Text and its tone. */
export type Cell = string | readonly [text: string, tone: Tone];

export const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = {
  error: 'red',
  warning: 'yellow',
  info: 'blue',
  hint: 'dim',
};

const WIDE =
  /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFE30-\uFE4F\uFF00-\uFF60\u{1F300}-\u{1FAFF}\u{20000}-\u{3FFFD}]/u;
const NO_WIDTH = /\p{Mn}|\p{Cf}/u;
const NARROWEST = 30;
const WIDEST = 120;

/** All text reaches the terminal through here, so none of it can carry a control character. */
export function paint({ colour }: Screen, ...cells: readonly Cell[]): string {
  const painted = (text: string, tone: Tone): string =>
    colour && text ? styleText(tone, text, { validateStream: false }) : text;
  return cells.map((cell) => (typeof cell === 'string' ? oneLine(cell) : painted(oneLine(cell[0]), cell[1]))).join('');
}

/** Columns on a terminal. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : sum(text, (mark) => (WIDE.test(mark) ? 2 : NO_WIDTH.test(mark) ? 0 : 1));
}

/** Whether a line, painted or not, stays within the terminal's width. */
export function fits({ width = Infinity }: Screen, line: string): boolean {
  return width === Infinity || widthOf(stripVTControlCharacters(line)) <= width;
}

/** Wrapped at the terminal's width, and hanging under the end of `lead`. */
export function paragraph(screen: Screen, lead: readonly Cell[], text: string, tone?: Tone): string[] {
  const indent = widthOf(lead.map(textOf).join(''));
  const room = screen.width ? Math.max(NARROWEST, Math.min(screen.width, WIDEST) - indent - 1) : Infinity;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined || (room < Infinity && widthOf(`${last} ${word}`) > room)) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.map((line, i) => paint(screen, ...(i === 0 ? lead : [' '.repeat(indent)]), tone ? [line, tone] : line));
}

/** `alignments` has an "l" or "r" for each column. The last column is not padded, so it may be long. */
export function table(screen: Screen, alignments: string, rows: readonly (readonly Cell[])[]): string[] {
  const widths = Array.from(alignments, (_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(textOf(row[i] ?? ''))), 0),
  );
  const padded = (cell: Cell, i: number): Cell[] => {
    const padding = ' '.repeat((widths[i] ?? 0) - widthOf(textOf(cell)));
    return widths[i] === 0 ? [] : alignments[i] === 'r' ? ['  ', padding, cell] : ['  ', cell, padding];
  };
  return rows.map((row) => paint(screen, ...row.flatMap(padded)).trimEnd());
}

export function bar({ score, max }: { readonly score: number | null; readonly max: number }, length: number): Cell {
  const share = clamp((score ?? 0) / (max || 1));
  const filled = Math.round(share * length);
  const tone = score === null ? 'dim' : share >= 0.75 ? 'green' : share >= 0.5 ? 'yellow' : 'red';
  return ['█'.repeat(filled) + '░'.repeat(length - filled), tone];
}

function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell[0];
}
