import { useOfBundle } from './measures/use.js';
import { ledByGravest } from './repeats.js';
import type { Evidence } from './rubrics/rubric.js';
import { forItsUse } from './rules/audience.js';
import { withConfirmed } from './rules/confirmed.js';
import { isOn, type Rule } from './rules/rule.js';
import { causeOf, type RuleFinding } from './rules/run.js';
import { unusedAmong } from './rules/suppressions/unused-suppression.js';
import type { Settings } from './settings.js';
import { silences, suppressionsOf } from './suppressions.js';
import { groupBy } from './text/groups.js';
import { remembered } from './text/memo.js';
import { counted } from './text/wording.js';

type ByWider = ReadonlyMap<Rule | undefined, readonly Rule[]>;

const RULES_ON = new WeakMap<readonly Rule[], WeakMap<Settings, ByWider>>();

/** The findings that the user sees, in the order of their files and places. */
export function shownFindings(evidence: Evidence): RuleFinding[] {
  const { catalogue, settings } = evidence.context;
  const findings: RuleFinding[] = [];
  for (const [wider, rules] of rulesOn(catalogue.rules, settings)) {
    if (wider && evidence.findingsOf(wider).length === 0) continue;
    for (const rule of rules) {
      const found = evidence.findingsOf(rule);
      // Most rules find nothing, and starting to iterate costs more than to ask.
      if (found.length === 0) continue;
      for (const finding of found) {
        const severity = rule.shownSeverity?.(finding, evidence.skill);
        findings.push(severity ? { ...finding, severity } : finding);
      }
    }
  }
  const weighed = forItsUse(withConfirmed(findings), () =>
    evidence.skill.bundle ? useOfBundle(evidence.skill.bundle) : 'shipped',
  );
  return asShown(unsilenced(weighed, evidence), settings);
}

function rulesOn(rules: readonly Rule[], settings: Settings): ByWider {
  const bySettings = remembered(RULES_ON, rules, () => new WeakMap<Settings, ByWider>());
  return remembered(bySettings, settings, () =>
    groupBy(
      rules.filter((rule) => isOn(rule, settings)),
      ({ wider }) => wider,
    ),
  );
}

/** Joined by cause, at the chosen severities, and in order. */
export function asShown(left: readonly RuleFinding[], settings: Settings): RuleFinding[] {
  return Array.from(groupBy(left, causeOf).values())
    .flatMap(asOne)
    .map((finding) => withChosenSeverity(finding, settings))
    .sort(byPlace);
}

function unsilenced(findings: readonly RuleFinding[], { skill, context }: Evidence): readonly RuleFinding[] {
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

/** Its fix mends every place. */
function asOne(group: RuleFinding[]): RuleFinding | RuleFinding[] {
  if (group.length === 1) return group;
  const { message, places } = ledByGravest(group);
  const [lead, ...others] = places;
  if (!lead) return [];
  const fixes = group.flatMap((place) => place.fixes?.[0] ?? []);
  const fix = lead.fixes?.[0] && {
    title: `${lead.fixes[0].title} in ${counted(fixes.length, 'place')}`,
    safe: fixes.every(({ safe }) => safe),
    edits: () => fixes.flatMap(({ edits }) => edits()),
  };
  const related = others.map(({ file, at }) => ({ file, at, message: 'Here too.' }));
  return { ...lead, message, places, related, fixes: fix && [fix] };
}

function withChosenSeverity(finding: RuleFinding, settings: Settings): RuleFinding {
  const severity = settings.severities[finding.rule.id];
  if (!severity || severity === 'off') return finding;
  return { ...finding, severity, places: finding.places?.map((place) => withChosenSeverity(place, settings)) };
}

function byPlace({ file: first = '', at: a }: RuleFinding, { file: second = '', at: b }: RuleFinding): number {
  if (first !== second) return first < second ? -1 : 1;
  return a.start - b.start;
}
