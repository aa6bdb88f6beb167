import { ruleById } from '../../../../shared/src/rules/index.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { round, sum } from '../../../../shared/src/text/numbers.js';
import { counted } from '../../../../shared/src/text/wording.js';
import type { RunResult, SkillResult } from '../json.js';
import { auditBreakdown } from './audit-breakdown.js';
import { issuesOf, structuralErrorsIn, verdictOf } from './audit-parts.js';
import { joined, numbered, titleOf, type Block, type ReportOptions, type RubricReport } from './parts.js';

const COLUMNS = ['Skill', 'Discovery', 'Instructions', 'Context', 'Portability', 'Safety', 'Overall', 'Min', 'Verdict'];
const MOST_CROSS_CUTTING = 8;
const MOST_PAIRS = 10;
const MOST_RECOMMENDATIONS = 5;

export const auditReport: RubricReport = {
  markdown,
  note: ({ scores: { audit } }) =>
    `The lowest category is ${audit.minimum}, with ${counted(audit.structuralErrors.length, 'structural error')}.`,
  listsRemoved: true,
};

/** One skill in full; several as a summary, worst first, with a breakdown of each that was named or is not a clean pass. */
function markdown({ skills, changed }: RunResult, { named }: ReportOptions): string {
  const [only] = skills;
  if (only && skills.length === 1 && !changed)
    return joined([`## Skill Audit — ${titleOf(only)}`, auditBreakdown(only)]);
  const ranked = skills.toSorted(worstFirst);
  return joined([
    `## Skill Audit — ${changed ? `changed since ${escapeMarkdown(changed.base)}` : counted(skills.length, 'skill')}`,
    ranked.length > 0 ? summary(ranked) : 'No skills to audit.',
    numbered('### Removed', changed?.removed.map(escapeMarkdown) ?? []),
    numbered(
      '### Structural Errors',
      ranked.flatMap((skill) => structuralErrorsIn(skill).map((error) => `${error} — ${escapeMarkdown(skill.path)}`)),
    ),
    crossCutting(ranked),
    numbered('### Discovery Overlap', overlappingPairs(ranked)),
    numbered('### Top Recommendations', recommendations(ranked)),
    ...ranked.filter((skill) => named || verdictOf(skill) !== 'PASS').map(auditBreakdown),
  ]);
}

function worstFirst(one: SkillResult, other: SkillResult): number {
  const [a, b] = [one.scores.audit, other.scores.audit];
  return Number(a.passed) - Number(b.passed) || a.minimum - b.minimum || a.score - b.score;
}

function summary(skills: readonly SkillResult[]): string {
  const average = round(sum(skills, (skill) => skill.scores.audit.score) / skills.length, 1);
  const failing = skills.filter((skill) => !skill.scores.audit.passed).length;
  const rows = skills.map((skill) => {
    const { dimensions, score, minimum } = skill.scores.audit;
    const overall = `${score.toFixed(1)}${changeNote(skill)}`;
    return [
      escapeMarkdown(skill.path),
      ...dimensions.map((category) => category.score ?? ''),
      overall,
      minimum,
      verdictOf(skill),
    ];
  });
  return joined([
    `**Audited: ${skills.length} | Average: ${average.toFixed(1)} / 5 | Failing: ${failing}**`,
    markdownTable(COLUMNS, rows),
  ]);
}

function changeNote({ change }: SkillResult): string {
  if (!change) return '';
  return change.before ? ` (was ${change.before.audit.score.toFixed(1)}, ${change.before.audit.verdict})` : ' (new)';
}

function crossCutting(skills: readonly SkillResult[]): Block {
  const issues = skills.flatMap((skill) => [
    ...new Set(
      issuesOf(skill).map(({ category, rule, text, advice }) => {
        const general = ruleById(rule ?? '')?.docs.summary.replace(/(?<=\.) .*/, '') ?? advice ?? text;
        return general && `[${category}] ${escapeMarkdown(general)}`;
      }),
    ),
  ]);
  const shared = [...groupBy(issues, (issue) => issue)].filter(([issue, { length }]) => issue && length > 1);
  return numbered(
    '### Cross-Cutting Issues',
    shared
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST_CROSS_CUTTING)
      .map(([issue, { length }]) => `${issue} (affects ${length} skills)`),
  );
}

/** The nearest first. Both skills of a pair report it. */
function overlappingPairs(skills: readonly SkillResult[]): string[] {
  const pairs = skills
    .flatMap((skill) => skill.scores.audit.measurements.overlap.map((rival) => ({ skill, ...rival })))
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ skill, name, similarity }) => {
      const names = [titleOf(skill), escapeMarkdown(name)].sort();
      return `${names.join(' and ')}: ${Math.round(similarity * 100)}% of their words`;
    });
  return [...new Set(pairs)].slice(0, MOST_PAIRS);
}

/** The first thing to mend in each of the worst skills. */
function recommendations(ranked: readonly SkillResult[]): string[] {
  return ranked.slice(0, MOST_RECOMMENDATIONS).flatMap((skill) => {
    const first = structuralErrorsIn(skill)[0] ?? issuesOf(skill)[0]?.cited;
    return first ? `**${titleOf(skill)}**: ${first}` : [];
  });
}
