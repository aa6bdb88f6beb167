import { RULES } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import type { RuleFinding } from './rules/run.js';
import type { Evidence } from './rubrics/rubric.js';
import type { Settings } from './settings.js';

/** The findings that the user sees, in the order of their files and places. */
export function shownFindings({ context: { settings }, findingsOf }: Evidence): RuleFinding[] {
  return RULES.filter((rule) => isOn(rule, settings))
    .flatMap((rule) => {
      const severity = settings.severities[rule.id];
      return severity && severity !== 'off'
        ? findingsOf(rule).map((finding) => ({ ...finding, severity }))
        : findingsOf(rule);
    })
    .sort(byPlace);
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
