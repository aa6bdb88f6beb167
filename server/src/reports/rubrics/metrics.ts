import { metrics, PASS_MARK, REWRITE_MARK } from '../../../../shared/src/rubrics/metrics/index.js';
import { RULES_BY_TOPIC } from '../../../../shared/src/rules/index.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { round } from '../../../../shared/src/text/numbers.js';
import type { DimensionResult, EvidenceResult, SkillResult } from '../json.js';
import { cited, joined, numbered, oneByOne, titleOf, type RubricReport } from './parts.js';

const MEANINGS: Readonly<Record<string, string>> = {
  A: 'Ready to use; nothing to do.',
  B: 'Good, with small gaps. Deal with the warnings before merging.',
  C: 'Acceptable. Mend the critical recommendations.',
  D: 'Below standard. It needs much rewriting, and a careful review before merging.',
  E: 'Poor. Mend it before building on it, or design it anew.',
  F: 'By this rubric it is at the level of a stub, and needs writing anew.',
};
const MOST_ISSUES = 3;

export const metricsReport: RubricReport = { markdown: oneByOne(skillReport) };

function skillReport(skill: SkillResult): string {
  const { score, verdict, passed, dimensions, advice } = skill.scores.metrics;
  const ranked = dimensions.filter((dimension) => scoreOf(dimension) < PASS_MARK).sort((a, b) => gainOf(b) - gainOf(a));
  return joined([
    `## Skill Quality Metrics: ${titleOf(skill)}`,
    `File: ${escapeMarkdown(skill.path)}`,
    numbered('### Frontmatter Errors', frontmatterErrors(skill)),
    `**Final score: ${score.toFixed(1)}/100 | Grade: ${verdict}.** ${MEANINGS[verdict]}`,
    markdownTable(
      ['Status', 'Dimension', 'Score', 'Weight', 'Weighted', 'Issues'],
      dimensions.map((dimension) => rowOf(dimension, skill)),
    ),
    numbered(
      '### Priority Recommendations',
      ranked.map((dimension) => recommendation(dimension, skill)),
    ) || `No recommendations: every dimension reaches ${PASS_MARK}.`,
    `**${passed ? 'PASS' : 'FAIL'}** (threshold: ${PASS_MARK}/100${score >= PASS_MARK && !passed ? ', with frontmatter that parses' : ''})`,
    advice.map((line) => `- ${line}`).join('\n'),
    score < PASS_MARK && 'This rubric measures one house style. A good skill that was not written for it fails it too.',
  ]);
}

function frontmatterErrors({ findings }: SkillResult): string[] {
  const ids = new Set(['framing', 'yaml'].flatMap((topic) => RULES_BY_TOPIC[topic] ?? []).map(({ id }) => id));
  return findings
    .filter(({ rule, severity }) => severity === 'error' && ids.has(rule))
    .map(({ line, column, message }) => `Line ${line}, column ${column}: ${escapeMarkdown(message)}`);
}

function rowOf(dimension: DimensionResult, skill: SkillResult): (string | number)[] {
  const score = scoreOf(dimension);
  const status = score >= PASS_MARK ? 'OK' : score >= REWRITE_MARK ? 'WARN' : 'FAIL';
  const weight = weightOf(dimension);
  const issues = lossesIn(dimension).map((loss) => cited(loss, skill));
  const more = issues.length > MOST_ISSUES ? ` And ${issues.length - MOST_ISSUES} more.` : '';
  const shown = issues.slice(0, MOST_ISSUES).join(' ') + more;
  return [status, dimension.name, `${score}/100`, weight.toFixed(2), round(score * weight, 1).toFixed(1), shown];
}

function recommendation(dimension: DimensionResult, skill: SkillResult): string {
  const level = scoreOf(dimension) < REWRITE_MARK ? 'CRITICAL' : 'WARNING';
  const steps = lossesIn(dimension).map((loss) => `\n   - ${cited(loss, skill)}`);
  return `**${level}** ${dimension.name}: ${scoreOf(dimension)}/100, worth up to ${round(gainOf(dimension), 1)} more points.${steps.join('')}`;
}

function lossesIn({ evidence }: DimensionResult): EvidenceResult[] {
  return evidence.filter(({ points }) => points < 0);
}

function gainOf(dimension: DimensionResult): number {
  return (dimension.max - scoreOf(dimension)) * weightOf(dimension);
}

function scoreOf({ score }: DimensionResult): number {
  return score ?? 0;
}

function weightOf({ id }: DimensionResult): number {
  return metrics.dimensions.find((dimension) => dimension.id === id)?.weight ?? 0;
}
