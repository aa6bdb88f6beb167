import { escapeMarkup } from '../../../shared/src/text/escape.js';
import { addTo } from '../../../shared/src/text/groups.js';
import { allFound, type FindingResult, type Found, type RunResult, type SkillResult } from './json.js';
import { listedFindings, type View } from './view.js';
import { placeOf, totalText } from './phrases.js';

interface TestCase {
  readonly name: string;
  readonly failures: readonly string[];
  readonly output: readonly string[];
}

/** One test case for each skill, which fails exactly when that skill fails `check`, and one for each other file with a finding. */
export function* junitReport(run: RunResult, view: View): Iterable<string> {
  const unmet = new Map<string | undefined, string[]>();
  for (const { path, message } of run.gate.failures) addTo(unmet, path, message);
  const cases = allFound(run).map((found) => caseOf(found, unmet.get(found.path) ?? [], view));
  const overall = unmet.get(undefined);
  if (overall) cases.push({ name: 'All skills', failures: overall, output: [] });

  const counts = `tests="${cases.length}" failures="${cases.filter(({ failures }) => failures.length > 0).length}" errors="0"`;
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="skillgauge" ${counts}>\n  <testsuite name="skillgauge" ${counts}>\n`;
  for (const { name, failures, output } of cases) {
    const [first] = failures;
    yield `    <testcase classname="skillgauge" name="${escapeMarkup(name)}">\n`;
    if (first) yield `      <failure message="${escapeMarkup(first)}">${escapeMarkup(failures.join('\n'))}</failure>\n`;
    yield `      <system-out>${escapeMarkup(output.join('\n'))}</system-out>\n    </testcase>\n`;
  }
  yield '  </testsuite>\n</testsuites>\n';
}

function caseOf(skill: Found | SkillResult, unmet: readonly string[], view: View): TestCase {
  const findings = listedFindings(skill, view);
  const lineOf = (finding: FindingResult): string =>
    `${placeOf(finding)} ${finding.severity} ${finding.rule}: ${finding.message}`;
  const totals =
    'scores' in skill
      ? [`${skill.rubric} ${totalText(skill.scores[skill.rubric])} ${skill.scores[skill.rubric].verdict}`]
      : [];
  return {
    name: skill.path,
    failures: [...findings.filter(({ severity }) => severity === 'error').map(lineOf), ...unmet],
    output: [...totals, ...findings.filter(({ severity }) => severity !== 'error').map(lineOf)],
  };
}
