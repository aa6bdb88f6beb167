import { counted, excerpt } from '../../../../shared/src/text/wording.js';
import { compactLine } from '../../reports/compact.js';
import type { FindingResult } from '../../reports/json.js';
import { jsonText } from '../../reports/safe-json.js';
import { MOST_FEEDBACK_BYTES } from './forms.js';

const OPENING = 'Skillgauge found problems. Mend those that belong to your task; `skillgauge explain RULE` says why.';
const MOST_LINE_CHARS = 1_000;
const CLOSING_BYTES = 100;

/** As many problems as every host has room for: errors first, and of each kind those in the edited files first. */
export function feedbackOn(problems: readonly FindingResult[], edited: ReadonlySet<string>): string {
  const rankOf = ({ severity, file }: FindingResult): number =>
    (severity === 'error' ? 0 : 2) + (edited.has(file) ? 0 : 1);
  const sorted = problems.toSorted((a, b) => rankOf(a) - rankOf(b));
  const lines = [OPENING, ...new Set(sorted.map((problem) => excerpt(compactLine(problem), MOST_LINE_CHARS)))];
  let bytesLeft = MOST_FEEDBACK_BYTES - CLOSING_BYTES;
  const shown = lines.filter((line) => (bytesLeft -= Buffer.byteLength(jsonText(line))) >= 0);
  const left = lines.length - shown.length;
  if (left > 0) shown.push(`And ${counted(left, 'more problem')}: \`skillgauge check --format compact\` lists all.`);
  return shown.join('\n');
}
