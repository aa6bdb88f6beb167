import { DISCOVERY_LIMIT } from '../../../../shared/src/rubrics/audit/gate.js';
import type { Measurements } from '../../../../shared/src/rubrics/audit/details.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { counted, grouped, listed } from '../../../../shared/src/text/wording.js';
import type { DimensionResult, SkillResult } from '../json.js';
import { scoreText } from '../phrases.js';
import { issuesOf, structuralErrorsIn, verdictOf, type Issue } from './audit-parts.js';
import { cited, joined, numbered } from './parts.js';

const CLEAN_PASS = 4;

export function auditBreakdown(skill: SkillResult): string {
  const { score, minimum, dimensions, measurements, strengths } = skill.scores.audit;
  const { judgment } = skill;
  const issues = issuesOf(skill);
  const errors = structuralErrorsIn(skill);
  return joined([
    `#### ${escapeMarkdown(skill.path)} — ${score.toFixed(1)} / 5 (minimum ${minimum}) — ${verdictOf(skill)}`,
    judgment?.status === 'incomplete' &&
      `The judgment failed, so these scores are estimates. ${escapeMarkdown(judgment.reason ?? '')}`.trim(),
    markdownTable(
      ['Category', 'Score', 'Evidence'],
      dimensions.map((category) => [category.name, scoreText(category), evidenceFor(category, issues, skill)]),
    ),
    `**Measurements:** ${measured(measurements).join('; ')}.`,
    numbered('**Issues:**', [
      ...errors.map((error) => `[Structure] ${error}`),
      ...issues.map((issue) => `[${issue.category}] ${issue.cited}`),
    ]),
    numbered('**Strengths:**', strengths.map(escapeMarkdown)),
    numbered('**Recommendations:**', [
      ...(errors.length > 0
        ? [`Mend the ${counted(errors.length, 'structural error')}; any one fails the audit.`]
        : []),
      ...recommendations(dimensions, issues, errors.length),
    ]),
  ]);
}

function evidenceFor({ name, evidence }: DimensionResult, issues: readonly Issue[], skill: SkillResult): string {
  const [first] = evidence;
  return issues.find(({ category }) => category === name)?.cited ?? (first ? cited(first, skill) : '');
}

/** One for each category that has an issue, lowest first. `before` issues are numbered ahead of these. */
function recommendations(categories: readonly DimensionResult[], issues: readonly Issue[], before: number): string[] {
  return Array.from(
    groupBy(issues, ({ category }) => category),
    ([name, own]) => {
      const score = categories.find((category) => category.name === name)?.score ?? 0;
      const goal = score < CLEAN_PASS ? `to ${CLEAN_PASS}, which a clean pass needs` : 'to 5';
      const numbers = listed(own.map((issue) => String(before + issues.indexOf(issue) + 1)));
      const advice = escapeMarkdown(own[0]?.advice ?? '');
      return `Raise ${name} from ${score} ${goal} (${own.length > 1 ? 'issues' : 'issue'} ${numbers}). ${advice}`.trim();
    },
  );
}

function measured({ largestBlock: block, hostMechanisms, overlap, ...counts }: Measurements): string[] {
  const rivals = overlap.map(({ name, similarity }) => `${escapeMarkdown(name)} ${similarity.toFixed(2)}`);
  return [
    `${counted(counts.lines, 'line')}, about ${counted(counts.tokens, 'token')}`,
    `discovery entry ${grouped(counts.discoveryEntry)} of ${grouped(DISCOVERY_LIMIT)} characters`,
    `largest inline block: ${block ? `a ${block.kind} of ${counted(block.lines, 'line')} at line ${block.line}` : 'none'}`,
    `${counted(counts.bundledFiles, 'bundled file')}, ${counts.unreachableFiles} unreachable`,
    counted(counts.nestedReferences, 'nested reference'),
    counted(counts.untaggedFences, 'untagged fence'),
    counted(counts.headingSkips, 'heading skip'),
    `host mechanisms: ${hostMechanisms.map(escapeMarkdown).join(', ') || 'none'}`,
    `fallback wording: ${counts.fallbackWording ? 'yes' : 'no'}`,
    `overlap: ${rivals.join(', ') || 'none'}`,
  ];
}
