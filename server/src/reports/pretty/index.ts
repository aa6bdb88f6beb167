import type { RunResult } from '../json.js';
import type { View } from '../view.js';
import { checkLines } from './check.js';
import { scoreLines } from './score.js';

export function* prettyReport(run: RunResult, view: View): Iterable<string> {
  for (const line of view.command === 'check' ? checkLines(run, view) : scoreLines(run, view)) yield `${line}\n`;
}
