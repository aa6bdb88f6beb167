import { allFound, type FindingResult, type RunResult } from './json.js';
import { oneLine, placeOf } from './phrases.js';
import { listedFindings, type View } from './view.js';

const MOST_OTHER_LINES = 10;

/** One line for each finding and each unmet gate, and nothing else. */
export function* compactReport(run: RunResult, view: View): Iterable<string> {
  for (const found of allFound(run))
    for (const finding of listedFindings(found, view)) yield `${compactLine(finding)}\n`;
  for (const { path, message } of run.gate.failures) yield `${oneLine(`${path ?? '.'}: error gate: ${message}`)}\n`;
}

export function compactLine(finding: FindingResult): string {
  const { severity, rule, message, line, related = [] } = finding;
  const lines = [...new Set(related.map((place) => place.line))].filter((other) => other !== line);
  const shown = [...lines.slice(0, MOST_OTHER_LINES), ...(lines.length > MOST_OTHER_LINES ? ['…'] : [])];
  const others = lines.length > 0 ? ` (line${lines.length > 1 ? 's' : ''} ${shown.join(', ')})` : '';
  return oneLine(`${placeOf(finding)}: ${severity} ${rule}: ${message}${others}`);
}
