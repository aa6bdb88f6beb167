// A long run by its causes, since one decision usually settles all that a rule finds in a library.
import { SEVERITIES, type Severity } from '../../../../shared/src/ids.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import { allFound, isProblem, type FindingResult, type RunResult } from '../json.js';
import { placeOf, tallyOf } from '../phrases.js';
import { listedFindings, type View } from '../view.js';
import { commonest, listLines, mendsOf, repeatsAmong } from './findings.js';
import { fits, paint, paragraph, SEVERITY_TONES, table, type Cell } from './style.js';

/** What one rule found at one severity. */
interface Cause {
  readonly rule: string;
  readonly severity: Severity;
  readonly findings: readonly FindingResult[];
  /** The same findings, for each skill or other file that has any. */
  readonly bySkill: readonly (readonly FindingResult[])[];
  /** "3 skills", "2 skills and 1 file". */
  readonly reach: string;
}

// As many as fit on a screen.
const MOST_CAUSES = 8;

/** The gravest first, then those that touch the most skills. */
export function causesOf(run: RunResult, view: View): Cause[] {
  const keyOf = (finding?: FindingResult): string => `${finding?.severity} ${finding?.rule}`;
  const others = new Set(run.findings);
  const shares = allFound(run).flatMap((found) => [...groupBy(listedFindings(found, view), keyOf).values()]);
  return [...groupBy(shares, ([first]) => keyOf(first)).values()]
    .flatMap((bySkill): Cause[] => {
      const findings = bySkill.flat();
      const files = bySkill.filter(([first]) => first && others.has(first)).length;
      const reach = [
        bySkill.length > files && counted(bySkill.length - files, 'skill'),
        files > 0 && counted(files, 'file'),
      ]
        .filter(Boolean)
        .join(' and ');
      return findings.slice(0, 1).map(({ rule, severity }) => ({ rule, severity, findings, bySkill, reach }));
    })
    .sort(
      (a, b) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        b.bySkill.length - a.bySkill.length ||
        b.findings.length - a.findings.length,
    );
}

/** The first screen: the worst causes, each with an example. */
export function* openingLines(run: RunResult, causes: readonly Cause[], view: View): Iterable<string> {
  yield* [...paragraph(view, [], `Causes, worst first: ${tallyOf(run)}`, 'bold'), ''];
  yield* summaryLines(causes, view, ({ findings }) => {
    const example = typicalOf(findings);
    return example
      ? [paint(view, '    ', [placeOf(example), 'dim']), ...paragraph(view, ['    '], example.message)]
      : [];
  });
}

export function* detailLines(causes: readonly Cause[], isFramed: boolean, view: View): Iterable<string> {
  for (const cause of causes) {
    const { rule, findings, bySkill } = cause;
    // A warning can fail a gate, so every skill that has one is named.
    const folded = (isProblem(cause) ? bySkill : [findings]).flatMap((some) => repeatsAmong(some, view));
    yield paint(view, [rule, 'bold'], `  ${counted(findings.length, 'finding')} in ${cause.reach}`);
    yield* [...listLines(findings, folded, isFramed, view), ''];
  }
}

/** The last screen, which is the one that a terminal shows: the causes of errors and warnings once more. */
export function* closingLines(causes: readonly Cause[], view: View): Iterable<string> {
  const problems = causes.filter(isProblem);
  if (problems.length > 0)
    yield* [paint(view, ['To mend, worst first', 'bold']), ...summaryLines(problems, view, () => [])];
}

function* summaryLines(causes: readonly Cause[], view: View, under: (cause: Cause) => string[]): Iterable<string> {
  const shown = causes.filter(({ severity }, index) => severity === 'error' || index < MOST_CAUSES);
  const rows = table(view, 'llrl', shown.map(rowOf));
  for (const [index, cause] of shown.entries()) {
    const [row = '', mends] = [rows[index], paint(view, [mendsOf(cause.findings), 'green'])];
    const whole = mends ? `${row}  ${mends}` : row;
    yield* !mends || fits(view, whole) ? [whole] : [row, `    ${mends}`];
    yield* under(cause);
  }
  const rest = causes.slice(shown.length).flatMap(({ findings }) => findings);
  if (rest.length > 0) yield* paragraph(view, ['  '], `Also ${commonest(rest)}.`, 'dim');
  yield '';
}

function rowOf({ rule, severity, findings, reach }: Cause): Cell[] {
  return [[severity, SEVERITY_TONES[severity]], [rule, 'bold'], grouped(findings.length), `in ${reach}`];
}

/** The first of those that share the commonest message. */
function typicalOf(findings: readonly FindingResult[]): FindingResult | undefined {
  return [...groupBy(findings, ({ message }) => message).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
