import { SEVERITIES } from '../../../../shared/src/ids.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { sum } from '../../../../shared/src/text/numbers.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import type { FindingResult, RunResult } from '../json.js';
import { listedFindings, type View } from '../view.js';
import { findingsChangeOf, outcomeOf, placeOf } from '../phrases.js';
import { frameLines } from './frame.js';
import { fits, paint, paragraph, SEVERITY_TONES, type Cell } from './style.js';
import { removedLines, totalLines } from './totals.js';

// Past these, a run is read as a list: clean skills and code frames would bury what matters.
const MOST_CLEAN_SKILLS = 10;
const MOST_FRAMES = 40;
const MOST_OF_ONE_RULE = 5;
const MOST_RULES_NAMED = 6;
const BAR_LENGTH = 12;

export function* checkLines(run: RunResult, view: View): Iterable<string> {
  const isShort = view.verbose || run.changed || run.skills.length <= MOST_CLEAN_SKILLS;
  const isFramed = view.verbose || sum(run.skills, (skill) => listedFindings(skill, view).length) <= MOST_FRAMES;
  for (const skill of run.skills) {
    const findings = listedFindings(skill, view);
    if (findings.length === 0 && (view.quiet || !isShort)) continue;
    yield paint(view, [skill.path, 'bold'], '  ', [findingsChangeOf(skill), 'cyan']).trimEnd();
    yield* totalLines(skill, view, BAR_LENGTH);
    const repeats = view.verbose ? [] : repeatsAmong(findings);
    const folded = new Set(repeats);
    for (const finding of findings.filter((each) => !folded.has(each)))
      yield* isFramed
        ? ['', ...findingLines(finding, view), ...frameLines(finding, view)]
        : findingLines(finding, view);
    if (repeats.length > 0)
      yield* paragraph(
        view,
        ['  '],
        `${grouped(repeats.length)} more, listed with --verbose: ${commonest(repeats)}.`,
        'dim',
      );
    yield '';
  }
  if (view.quiet && run.gate.passed) return;
  if (!view.quiet) yield* removedLines(run, view);
  if (!view.quiet) for (const advice of adviceFor(run, view)) yield* paragraph(view, [], advice, 'dim');
  for (const { path, message } of run.gate.failures)
    yield* paragraph(view, [['gate  ', 'red']], path ? `${path}: ${message}` : message);
  const [mark, tone] = run.gate.passed ? (['✔ ', 'green'] as const) : (['✖ ', 'red'] as const);
  yield* paragraph(view, [], mark + outcomeOf(run), tone);
}

/** What a rule goes on finding in one skill once its point is made. Errors and new findings are always listed. */
function repeatsAmong(findings: readonly FindingResult[]): FindingResult[] {
  const foldable = findings.filter((finding) => finding.severity !== 'error' && !finding.new);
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

function* adviceFor({ skills, baseline }: RunResult, view: View): Iterable<string> {
  const findings = skills.flatMap((skill) => skill.findings);
  const hints = findings.filter(({ severity }) => severity === 'hint');
  if (hints.length > 0 && !view.verbose)
    yield `${counted(hints.length, 'hint')}, listed with --verbose: ${commonest(hints)}.`;
  const [safe = 0, unsafe = 0] = ['safe', 'unsafe'].map((kind) => findings.filter(({ fix }) => fix === kind).length);
  if (safe > 0)
    yield `--fix mends ${counted(safe, 'finding')}${unsafe > 0 ? `, and with --unsafe ${grouped(unsafe)} more` : ''}. --diff shows how.`;
  else if (unsafe > 0) yield `--fix --unsafe mends ${counted(unsafe, 'finding')}. --diff --unsafe shows how.`;
  if (baseline?.gone)
    yield `${counted(baseline.gone, 'entry', 'entries')} in the baseline can go: --write-baseline renews it.`;
  const [example] = SEVERITIES.flatMap((gravest) => findings.find(({ severity }) => severity === gravest) ?? []);
  if (example) yield `For the reason behind a rule: skillgauge explain ${example.rule}`;
}

function commonest(findings: readonly FindingResult[]): string {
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
