import { escapeMarkup } from '../../../shared/src/text/escape.js';
import { addTo } from '../../../shared/src/text/groups.js';
import type { FindingResult, RunResult, SkillResult } from './json.js';
import { listedFindings, type View } from './view.js';
import { placeOf, totalText } from './phrases.js';

interface TestCase {
  readonly name: string;
  readonly failures: readonly string[];
  readonly output: readonly string[];
}

/** One test case for each skill, which fails exactly when that skill fails `check`. */
export function* junitReport({ skills, gate }: RunResult, view: View): Iterable<string> {
  const unmet = new Map<string | undefined, string[]>();
  for (const { path, message } of gate.failures) addTo(unmet, path, message);
  const cases = skills.map((skill) => caseOf(skill, unmet.get(skill.path) ?? [], view));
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

function caseOf(skill: SkillResult, unmet: readonly string[], view: View): TestCase {
  const findings = listedFindings(skill, view);
  const lineOf = (finding: FindingResult): string =>
    `${placeOf(finding)} ${finding.severity} ${finding.rule}: ${finding.message}`;
  const score = skill.scores[skill.rubric];
  return {
    name: skill.path,
    failures: [...findings.filter(({ severity }) => severity === 'error').map(lineOf), ...unmet],
    output: [
      `${skill.rubric} ${totalText(score)} ${score.verdict}`,
      ...findings.filter(({ severity }) => severity !== 'error').map(lineOf),
    ],
  };
}
