import type { Severity } from '../ids.js';
import { LIMITS } from '../limits.js';
import { maskSecrets } from '../measures/risk/secrets.js';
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
      if (!rule.readsIgnored && found.file && skill.bundle?.files.get(found.file)?.origin === 'ignored') continue;
      const finding = ruleFindingOf(found, rule);
      if (findings.length < LIMITS.findingsPerRule) findings.push(finding);
      else {
        const message = `${finding.message} This rule stops here, after ${LIMITS.findingsPerRule} findings.`;
        return [...findings, { ...finding, message }];
      }
    }
    return findings;
  } catch (error) {
    const message = `This check crashed (${maskSecrets(String(error))}), so it says nothing about this skill. That is a bug in Skillgauge.`;
    return [{ rule, severity: 'warning', at: firstLineOf(skill), message, crashed: true }];
  }
}

/** For a rule that gives way to another, whose crash it must not share. */
export function fires(rule: Rule, skill: Skill, context: Context): boolean {
  return runRule(rule, skill, context).some(({ crashed }) => !crashed);
}

/** Without secrets, since any rule may quote the author's text; and in one shape, which keeps its readers fast. */
function ruleFindingOf(
  { at, file, message, advice, severity, hosts, related, fixes }: Finding,
  rule: Rule,
): RuleFinding {
  return {
    rule,
    severity: severity ?? rule.severity,
    at,
    file,
    message: maskSecrets(message),
    advice: advice && maskSecrets(advice),
    hosts,
    related: related?.map((place) => ({ ...place, message: maskSecrets(place.message) })),
    fixes: fixes?.map(({ title, safe, edits }) => ({ title: maskSecrets(title), safe, edits })),
  };
}
