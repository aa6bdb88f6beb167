import type { Severity } from '../ids.js';
import { LIMITS } from '../limits.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { firstLineOf, type Skill } from '../skill/skill.js';
import { forItsHosts, forItsReaders } from './audience.js';
import type { Context, Finding, Place, Rule } from './rule.js';

/** A finding with the rule that made it. */
export interface RuleFinding extends Finding {
  readonly rule: Rule;
  readonly severity: Severity;
  /** The rule threw; this finding says so in its place. */
  readonly crashed?: true;
  /** A baseline has it, and an editor fades it. */
  readonly known?: true;
  /** Of one that is shown for several with one cause: each of those, its own place first. */
  readonly places?: readonly RuleFinding[];
}

const NONE: readonly RuleFinding[] = [];

export function runRule(rule: Rule, skill: Skill, context: Context): readonly RuleFinding[] {
  if (skill.unread && !rule.runsUnread) return NONE;
  try {
    const all = rule.check(skill, context);
    // Most rules find nothing, and starting to iterate costs more than many a check.
    if (Array.isArray(all) && all.length === 0) return NONE;
    return forItsReaders(forItsHosts(withinLimits(rule, all, skill, isReported), skill, context), skill);
  } catch (error) {
    return [crashOf(rule, error, { at: firstLineOf(skill) })];
  }
}

function isReported({ file }: Finding, rule: Rule, { bundle }: Skill): boolean {
  return rule.readsIgnored || !file || bundle?.files.get(file)?.origin !== 'ignored';
}

/** Within the limits, and with a crash as a finding at `anchor`. */
export function collected(
  rule: Rule,
  check: () => Iterable<Finding>,
  isKept: (finding: Finding) => boolean,
  anchor: () => Place,
): readonly RuleFinding[] {
  try {
    return withinLimits(rule, check(), undefined, isKept);
  } catch (error) {
    return [crashOf(rule, error, anchor())];
  }
}

function withinLimits<Subject>(
  rule: Rule,
  all: Iterable<Finding>,
  subject: Subject,
  isKept: (finding: Finding, rule: Rule, subject: Subject) => boolean,
): readonly RuleFinding[] {
  let findings: RuleFinding[] | undefined;
  let causes: Set<unknown> | undefined;
  for (const found of all) {
    if (!isKept(found, rule, subject)) continue;
    const finding = ruleFindingOf(found, rule);
    findings ??= [];
    (causes ??= new Set()).add(causeOf(finding));
    if (causes.size <= LIMITS.findingsPerRule && findings.length < LIMITS.placesPerRule) findings.push(finding);
    else {
      const message = `${finding.message} This rule stops here, after ${causes.size > LIMITS.findingsPerRule ? `${LIMITS.findingsPerRule} findings` : `${LIMITS.placesPerRule} places`}.`;
      return [...findings, { ...finding, message, cause: undefined }];
    }
  }
  return findings ?? NONE;
}

function crashOf(rule: Rule, error: unknown, anchor: Place): RuleFinding {
  const message = `This check crashed (${maskSecrets(String(error))}), so it says nothing about this skill. That is a bug in Skillgauge.`;
  return { rule, severity: 'warning', ...anchor, message, crashed: true };
}

/** The same for the findings of a rule that are shown as one. */
export function causeOf(finding: RuleFinding): unknown {
  return finding.cause === undefined ? finding : `${finding.rule.id}\0${finding.file}\0${finding.cause}`;
}

/** For a rule that gives way to another, whose crash it must not share. */
export function fires(rule: Rule, skill: Skill, context: Context): boolean {
  return runRule(rule, skill, context).some(({ crashed }) => !crashed);
}

/** Without secrets, since any rule may quote the author's text; and in one shape, which keeps its readers fast. */
function ruleFindingOf(
  { at, file, message, advice, severity, hosts, related, cause, knownAs, fixes }: Finding,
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
    cause,
    knownAs: knownAs && maskSecrets(knownAs),
    fixes: fixes?.map(({ title, safe, edits }) => ({ title: maskSecrets(title), safe, edits })),
  };
}
