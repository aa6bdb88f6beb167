import type { Evidence } from './rubrics/rubric.js';
import { isOn } from './rules/rule.js';
import type { RuleFinding } from './rules/run.js';
import { unusedAmong } from './rules/suppressions/unused-suppression.js';
import type { Settings } from './settings.js';
import { silences, suppressionsOf } from './suppressions.js';
import { groupBy } from './text/groups.js';

/** The findings that the user sees, in the order of their files and places. */
export function shownFindings(evidence: Evidence): RuleFinding[] {
  const { catalogue, settings } = evidence.context;
  const findings: RuleFinding[] = [];
  for (const rule of catalogue.rules) if (isOn(rule, settings)) findings.push(...evidence.findingsOf(rule));
  return unsilenced(findings, evidence)
    .map((finding) => withChosenSeverity(finding, settings))
    .sort(byPlace);
}

function unsilenced(findings: RuleFinding[], { skill, context }: Evidence): RuleFinding[] {
  const { suppressed, inlineSuppressions } = context.settings;
  const comments = inlineSuppressions ? suppressionsOf(skill) : [];
  if (comments.length === 0 && suppressed.length === 0) return findings;
  const commentsByFile = groupBy(comments, ({ file }) => file);
  return [...findings, ...unusedAmong(findings, comments, skill, context)].filter(
    (finding) =>
      !suppressed.includes(finding.rule.id) &&
      !commentsByFile.get(finding.file)?.some((comment) => silences(comment, finding)),
  );
}

function withChosenSeverity(finding: RuleFinding, { severities }: Settings): RuleFinding {
  const severity = severities[finding.rule.id];
  return severity && severity !== 'off' ? { ...finding, severity } : finding;
}

function byPlace({ file: first = '', at: a }: RuleFinding, { file: second = '', at: b }: RuleFinding): number {
  if (first !== second) return first < second ? -1 : 1;
  return a.start - b.start;
}
