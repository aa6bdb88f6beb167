import { groupBy } from '../../../../shared/src/text/groups.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import type { FindingResult } from '../json.js';
import { placeOf } from '../phrases.js';
import type { View } from '../view.js';
import { frameLines } from './frame.js';
import { fits, paint, paragraph, SEVERITY_TONES, type Cell } from './style.js';

const MOST_OF_ONE_RULE = 5;
const MOST_RULES_NAMED = 6;

/** The findings but those that are `folded`, which are counted below them. */
export function* listLines(
  findings: readonly FindingResult[],
  folded: readonly FindingResult[],
  isFramed: boolean,
  view: View,
): Iterable<string> {
  const hidden = new Set(folded);
  for (const finding of findings.filter((each) => !hidden.has(each)))
    yield* isFramed ? ['', ...findingLines(finding, view), ...frameLines(finding, view)] : findingLines(finding, view);
  if (folded.length > 0)
    yield* paragraph(
      view,
      ['  '],
      `${grouped(folded.length)} more, listed with --verbose: ${commonest(folded)}.`,
      'dim',
    );
}

/** What a rule goes on finding once its point is made. Errors and new findings are always listed. */
export function repeatsAmong(findings: readonly FindingResult[], { verbose }: View): FindingResult[] {
  const foldable = verbose ? [] : findings.filter((finding) => finding.severity !== 'error' && !finding.new);
  return [...groupBy(foldable, ({ rule }) => rule).values()].flatMap((same) => same.slice(MOST_OF_ONE_RULE));
}

function findingLines(finding: FindingResult, view: View): string[] {
  const { severity, rule, message, fix } = finding;
  const label: Cell = [severity.padEnd(7), SEVERITY_TONES[severity]];
  const fixable: Cell = [fix ? `  ${fix === 'safe' ? '--fix' : '--fix --unsafe'}` : '', 'green'];
  const place: Cell[] = ['  ', label, '  ', placeOf(finding)];
  const tags: Cell[] = ['  ', [rule, 'dim'], [finding.new ? '  new' : '', 'cyan'], fixable];
  const heading = paint(view, ...place, ...tags);
  return [
    ...(fits(view, heading) ? [heading] : [paint(view, ...place), paint(view, ' '.repeat(9), ...tags)]),
    ...paragraph(view, ['    '], message),
  ];
}

export function commonest(findings: readonly FindingResult[]): string {
  const counts = new Map<string, number>();
  for (const { rule } of findings) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const named = [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_RULES_NAMED)
    .map(([rule, count]) => (count > 1 ? `${rule} ×${grouped(count)}` : rule));
  return (
    named.join(', ') + (counts.size > named.length ? ` and ${counted(counts.size - named.length, 'other rule')}` : '')
  );
}

/** "--fix mends 3, and with --unsafe up to 2 more". Empty when none has a fix. */
export function mendsOf(findings: readonly FindingResult[], worded = grouped): string {
  const [safe = 0, unsafe = 0] = ['safe', 'unsafe'].map((kind) => findings.filter(({ fix }) => fix === kind).length);
  if (safe === 0) return unsafe > 0 ? `--fix --unsafe may mend ${worded(unsafe)}` : '';
  return `--fix mends ${worded(safe)}${unsafe > 0 ? `, and with --unsafe up to ${grouped(unsafe)} more` : ''}`;
}
