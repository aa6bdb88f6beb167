import type { Location, LossCard, ProblemCounts, Total } from '../../shared/src/protocol.js';

/** "Grade B", "Pass with notes". */
export function verdictOf({ verdict }: Total): string {
  return verdict.length === 1 ? `Grade ${verdict}` : verdict.charAt(0) + verdict.slice(1).toLowerCase();
}

/** "1 error, 2 warnings"; empty when there are neither. */
export function problemsOf({ error, warning }: ProblemCounts): string {
  return [error && counted(error, 'error'), warning && counted(warning, 'warning')].filter(Boolean).join(', ');
}

/** "line 12", or "forms.md:12" in a bundled file. */
export function placeOf({ uri, range }: Location): string {
  const file = decodeURIComponent(uri.slice(uri.lastIndexOf('/') + 1));
  const line = range.start.line + 1;
  return /^(?:skill\.md$|untitled:)/i.test(file) ? `line ${line}` : `${file}:${line}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** "+3", "−1.5". */
export function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

/** VS Code draws `$(name)` in a label as an icon, and a skill's text must stay text. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200B(');
}

/** What stands before a loss: its points where they are known, and otherwise the sort of change that it asks for. */
export function markOf({ estimated, kind }: LossCard, points: number): string {
  return !estimated && points !== 0 ? signed(points) : kind === 'none' ? '~' : kind;
}

/** "A model would likely give 72 to 96." */
export function rangeOf({ range }: Total): string {
  return range ? `A model would likely give ${range.join(' to ')}.` : '';
}
