import { LIMITS } from '../limits.js';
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
    for (const finding of rule.check(skill, context)) {
      const severity = finding.severity ?? rule.severity;
      if (findings.length < LIMITS.findingsPerRule) findings.push({ ...finding, rule, severity });
      else {
        const message = `${finding.message} This rule stops here, after ${LIMITS.findingsPerRule} findings.`;
        return [...findings, { ...finding, rule, severity, message }];
      }
    }
    return findings;
  } catch (error) {
    const message = `This check crashed (${String(error)}), so it says nothing about this skill. That is a bug in Skillgauge.`;
    return [{ rule, severity: 'warning', at: firstLineOf(skill), message, crashed: true }];
  }
}
