import { LIMITS } from '../limits.js';
import { maskSecrets } from '../measures/secrets.js';
import type { Severity } from '../settings.js';
import { firstLineOf, type Skill } from '../skill/skill.js';
import type { Context, Finding, Rule } from './rule.js';

/** A finding with the rule that made it. */
export interface RuleFinding extends Finding {
  readonly rule: Rule;
  readonly severity: Severity;
  /** The rule threw; this finding says so in its place. */
  readonly crashed?: true;
}

export function runRule(rule: Rule, skill: Skill, context: Context): RuleFinding[] {
  if (skill.unread && !rule.runsUnread) return [];
  const findings: RuleFinding[] = [];
  try {
    for (const found of rule.check(skill, context)) {
      const finding = withoutSecrets(found);
      const severity = finding.severity ?? rule.severity;
      if (findings.length < LIMITS.findingsPerRule) findings.push({ ...finding, rule, severity });
      else {
        const message = `${finding.message} This rule stops here, after ${LIMITS.findingsPerRule} findings.`;
        return [...findings, { ...finding, rule, severity, message }];
      }
    }
    return findings;
  } catch (error) {
    const message = `This check crashed (${maskSecrets(String(error))}), so it says nothing about this skill. That is a bug in Skillgauge.`;
    return [{ rule, severity: 'warning', at: firstLineOf(skill), message, crashed: true }];
  }
}

/** Any rule may quote the author's text. */
function withoutSecrets(finding: Finding): Finding {
  return {
    ...finding,
    message: maskSecrets(finding.message),
    related: finding.related?.map((place) => ({ ...place, message: maskSecrets(place.message) })),
    fixes: finding.fixes?.map((fix) => ({ ...fix, title: maskSecrets(fix.title) })),
  };
}
