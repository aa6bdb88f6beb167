import { RULES } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import type { RuleFinding } from './rules/run.js';
import type { Evidence } from './rubrics/rubric.js';
import type { Settings } from './settings.js';
import { applySuppressions } from './suppressions/apply.js';

/** The findings that the user sees, in the order of their files and places. */
export function shownFindings({ skill, context: { settings }, findingsOf }: Evidence): RuleFinding[] {
  const isShown = (rule: Rule): boolean => isOn(rule, settings);
  const findings: RuleFinding[] = [];
  for (const rule of RULES) if (isShown(rule)) findings.push(...findingsOf(rule));
  return applySuppressions(findings, skill, settings, isShown)
    .map((finding) => withChosenSeverity(finding, settings))
    .sort(byPlace);
}

function withChosenSeverity(finding: RuleFinding, { severities }: Settings): RuleFinding {
  const severity = severities[finding.rule.id];
  return severity && severity !== 'off' ? { ...finding, severity } : finding;
}

/** Giving a house convention a severity switches it on under any rubric. */
function isOn({ id, convention }: Rule, { severities, rubric }: Settings): boolean {
  const chosen = severities[id];
  return chosen ? chosen !== 'off' : !convention || convention === rubric;
}

function byPlace({ file: first = '', at: a }: RuleFinding, { file: second = '', at: b }: RuleFinding): number {
  if (first !== second) return first < second ? -1 : 1;
  return a.start - b.start;
}
