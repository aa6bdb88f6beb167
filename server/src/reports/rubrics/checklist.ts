import type { Check } from '../../../../shared/src/rubrics/checklist/check.js';
import type { CheckResult, CheckSeverity } from '../../../../shared/src/rubrics/checklist/details.js';
import { PRINCIPLES } from '../../../../shared/src/rubrics/checklist/index.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import type { EvidenceResult, SkillResult } from '../json.js';
import { cited, joined, titleOf, type Block, type RubricReport } from './parts.js';

const STATUSES = ['pass', 'warn', 'fail', 'skip'] as const;
const LEVELS: Readonly<Record<CheckSeverity, string>> = {
  critical: '🔴 Critical',
  warning: '🟡 Warning',
  info: '🟢 Info',
};

export const checklistReport: RubricReport = {
  // One report for each skill, after a table of counts when there are several.
  markdown: ({ skills }, { now = new Date() }) =>
    joined([skills.length > 1 && summary(skills), ...skills.map((skill) => skillReport(skill, now))]),
  note: ({ scores }) =>
    Object.entries({ Failed: 'fail', Warned: 'warn', Skipped: 'skip' })
      .flatMap(([label, status]) => {
        const ids = scores.checklist.checks.filter((check) => check.status === status).map(({ id }) => id);
        return ids.length > 0 ? `${label}: ${ids.join(', ')}.` : [];
      })
      .join(' '),
};

function summary(skills: readonly SkillResult[]): string {
  const rows = skills
    .map((skill) => ({ skill, counts: countsOf(skill) }))
    .sort((a, b) => b.counts.fail - a.counts.fail || b.counts.warn - a.counts.warn)
    .map(({ skill, counts }) => [
      escapeMarkdown(skill.path),
      ...STATUSES.map((status) => counts[status]),
      skill.scores.checklist.verdict,
    ]);
  return joined(['## Skill Eval Summary', markdownTable(['Skill', 'Pass', 'Warn', 'Fail', 'Skip', 'Verdict'], rows)]);
}

function skillReport(skill: SkillResult, now: Date): string {
  const { version = 'none', checks, verdict } = skill.scores.checklist;
  const counts = countsOf(skill);
  const rows = rowsOf(skill).map((cells, i) => [i + 1, ...cells]);
  return joined([
    `## Skill Eval Report: ${titleOf(skill)}`,
    [
      `- Date: ${minuteOf(now)}`,
      `- Version: ${escapeMarkdown(version)}`,
      `- Checks: ${STATUSES.map((status) => `${counts[status]} ${status}`).join(' / ')}`,
      `- Verdict: **${verdict}**`,
    ].join('\n'),
    rows.length > 0 ? markdownTable(['#', 'ID', 'P', 'Severity', 'Finding', 'Fix'], rows) : 'No findings.',
    passed(checks),
    skipped(checks),
  ]);
}

/** The checks that did not pass, the gravest first. Those that found the same thing share a row. */
function rowsOf(skill: SkillResult): (string | number)[][] {
  const { checks, dimensions } = skill.scores.checklist;
  const rows = PRINCIPLES.flatMap((principle, index) => {
    const ran = principle.checks.filter((check) => resultOf(check, checks)?.status !== 'skip');
    // A dimension's evidence has one entry for each check that ran.
    return ran.flatMap((check, i) => {
      const severity = resultOf(check, checks)?.severity;
      const entry = dimensions[index]?.evidence[i];
      return severity && entry
        ? { check, severity, principle: index + 1, finding: findingOf(check, entry, skill) }
        : [];
    });
  });
  const order = Object.keys(LEVELS);
  rows.sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity) || (a.check.id < b.check.id ? -1 : 1));
  return [...groupBy(rows, ({ severity, finding }) => `${severity} ${finding}`).values()].flatMap((same) =>
    same
      .slice(0, 1)
      .map(({ check, severity, principle, finding }) => [
        same.map((row) => row.check.id).join(', '),
        principle,
        LEVELS[severity],
        finding,
        escapeMarkdown(check.fix),
      ]),
  );
}

function findingOf({ id }: Check, entry: EvidenceResult, skill: SkillResult): string {
  return cited({ ...entry, text: entry.text.replace(`${id}: `, '') }, skill);
}

function passed(checks: readonly CheckResult[]): Block {
  const ids = checks.filter(({ status }) => status === 'pass').map(({ id }) => id);
  return ids.length > 0 && `Passed: ${ids.join(', ')}.`;
}

function skipped(checks: readonly CheckResult[]): Block {
  const byReason = groupBy(
    checks.filter(({ status }) => status === 'skip'),
    ({ reason = '' }) => reason,
  );
  const items = Array.from(
    byReason,
    ([reason, group]) => `- ${group.map(({ id }) => id).join(', ')}: ${escapeMarkdown(reason)}`,
  );
  return items.length > 0 && joined(['Skipped:', items.join('\n')]);
}

function countsOf(skill: SkillResult): Record<CheckResult['status'], number> {
  const counts = { pass: 0, warn: 0, fail: 0, skip: 0 };
  for (const { status } of skill.scores.checklist.checks) counts[status]++;
  return counts;
}

function resultOf(check: Check, results: readonly CheckResult[]): CheckResult | undefined {
  return results.find(({ id }) => id === check.id);
}

/** In local time. */
function minuteOf(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
