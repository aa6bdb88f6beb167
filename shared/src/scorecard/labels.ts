// What a scorecard and the extension's own views both say. All of it is plain text.
import type { Severity } from '../ids.js';
import type { ProblemCounts, Total } from '../protocol.js';
import type { DimensionResult, EvidenceResult, Location } from '../result.js';
import { counted } from '../text/wording.js';

/** "~3/5" for an estimate, and "≈3/5" for a judged score that was adjusted after an edit. */
export function scoreText({
  score,
  max,
  basis,
  adjusted,
}: Pick<DimensionResult, 'score' | 'max' | 'basis' | 'adjusted'>): string {
  return score === null ? 'n/a' : `${adjusted ? '≈' : basis === 'estimated' ? '~' : ''}${score}/${max}`;
}

/** "Grade B", "Pass with notes". */
export function verdictOf({ verdict }: Pick<Total, 'verdict'>): string {
  return verdict.length === 1 ? `Grade ${verdict}` : verdict.charAt(0) + verdict.slice(1).toLowerCase();
}

/** "1 error, 2 warnings"; empty when there are neither. */
export function problemsOf({ error, warning }: ProblemCounts): string {
  return [error && counted(error, 'error'), warning && counted(warning, 'warning')].filter(Boolean).join(', ');
}

/** "line 12", or "forms.md:12" in a bundled file. */
export function locationText({ uri, range }: Location): string {
  const file = decodeURIComponent(uri.slice(uri.lastIndexOf('/') + 1));
  const line = range.start.line + 1;
  return /^(?:skill\.md$|untitled:)/i.test(file) ? `line ${line}` : `${file}:${line}`;
}

/** "+3", "−1.5". */
export function signedPoints(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

/** What stands before a loss: its points where they are known, and otherwise the sort of change that it asks for. */
export function markOf({ estimated, kind }: EvidenceResult, points: number): string {
  return !estimated && points !== 0 ? signedPoints(points) : (kind ?? '~');
}

/** "A model would likely give 72 to 96." */
export function rangeOf({ range }: Pick<Total, 'range'>): string {
  return range ? `A model would likely give ${range.join(' to ')}.` : '';
}

export function problemsIn(findings: readonly { readonly severity: Severity }[]): ProblemCounts {
  const problems = { error: 0, warning: 0, info: 0, hint: 0 };
  for (const { severity } of findings) problems[severity]++;
  return problems;
}

/** The largest first. Advice that several criteria give is one loss. */
export function lossesIn({ evidence }: DimensionResult): EvidenceResult[] {
  const losses = evidence.filter(({ points }) => points < 0).sort((a, b) => a.points - b.points);
  const keys = losses.map(({ text, file, line }) => `${text} ${file} ${line}`);
  return losses.filter((_, i) => keys.indexOf(keys[i] ?? '') === i);
}
