import type { EvaluatorDetails, Issue } from '../../../../shared/src/rubrics/evaluator/details.js';
import { evaluator } from '../../../../shared/src/rubrics/evaluator/index.js';
import { ISSUE_SEVERITIES } from '../../../../shared/src/rubrics/evaluator/issues.js';
import { exampleText } from '../../../../shared/src/rules/example.js';
import { ruleById } from '../../../../shared/src/rules/index.js';
import { escapeMarkdown, fenced, markdownTable } from '../../../../shared/src/text/escape.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import type { DimensionResult, SkillResult } from '../json.js';
import { scoreText } from '../phrases.js';
import { CODE_ONLY_FIELDS, DESCRIPTION_PARTS, ILLUSTRATIONS, PRINCIPLES } from './evaluator-advice.js';
import { joined, numbered, oneByOne, titleOf, type Block, type RubricReport } from './parts.js';

const MOST_SUGGESTIONS = 3;

export const evaluatorReport: RubricReport = {
  markdown: oneByOne(skillReport),
  note: ({ scores }) => `Platform: ${scores.evaluator.platform.name} (${scores.evaluator.platform.reason}).`,
  fileWord: 'evaluation',
};

function skillReport(skill: SkillResult): string {
  const result = skill.scores.evaluator;
  const { score, max, verdict, basis, dimensions, platform, issues, strengths } = result;
  return joined([
    `# Skill Evaluation: ${titleOf(skill)}`,
    `> Target platform: ${platform.name} (${escapeMarkdown(platform.reason)})`,
    platform.name === 'Both' && CODE_ONLY_FIELDS,
    `## Overall Score: ${score.toFixed(2)}/${max}`,
    markdownTable(['Dimension', 'Score', 'Weight', 'Weighted'], dimensions.map(rowOf)),
    `**Verdict:** ${verdict}`,
    basis === 'estimated' && 'Scores marked ~ are estimated from the text.',
    numbered('## Strengths', strengths.map(escapeMarkdown)),
    '## Issues',
    issues.length === 0 && 'None found.',
    ...ISSUE_SEVERITIES.map((severity) => issueList(severity, issues)),
    suggestions(issues, dimensions),
    improvedDescription(result, skill.judgment?.description),
    '## Metrics',
    markdownTable(['Metric', 'Value'], metricRows(result)),
  ]);
}

function rowOf(dimension: DimensionResult): string[] {
  const weight = evaluator.dimensions.find(({ id }) => id === dimension.id)?.weight ?? 0;
  return [
    dimension.name,
    scoreText(dimension),
    `${Math.round(weight * 100)}%`,
    ((dimension.score ?? 0) * weight).toFixed(2),
  ];
}

function issueList(severity: Issue['severity'], issues: readonly Issue[]): Block {
  const items = issues.filter((issue) => issue.severity === severity).map(issueText);
  return numbered(`### ${severity} (${items.length})`, items);
}

function issueText({ file = 'SKILL.md', line, text }: Issue): string {
  return `**${escapeMarkdown(file)}${line ? `, line ${line}` : ''}** — ${escapeMarkdown(text)}`;
}

function suggestions(issues: readonly Issue[], dimensions: readonly DimensionResult[]): Block {
  // A stock example would not fit what a model said; its own rewrites follow the report.
  const isModels = ({ dimension, rule }: Issue): boolean =>
    !rule && dimensions.some(({ id, basis }) => id === dimension && basis === 'judged');
  const blocks = issues
    .slice(0, MOST_SUGGESTIONS)
    .flatMap((issue, i) => [
      `### Suggestion ${i + 1} (${issue.severity})`,
      issueText(issue),
      `**Why it matters:** ${PRINCIPLES[issue.dimension]}`,
      !isModels(issue) && beforeAndAfter(issue),
    ]);
  return blocks.length > 0 && joined(['## Improvement Suggestions', ...blocks]);
}

/** The skill's own lines where there is a fix, and otherwise an example that is labelled as one. */
function beforeAndAfter({ rewrite, rule, criterion, kind, dimension }: Issue): Block {
  const docs = rule === undefined ? undefined : ruleById(rule)?.docs;
  const example = docs
    ? [exampleText(docs.bad), exampleText(docs.good)]
    : (ILLUSTRATIONS[criterion ?? ''] ??
      ILLUSTRATIONS[kind ?? (dimension === 'frontmatter' ? 'No frontmatter' : 'substance')]);
  const [before, after] = rewrite ? [rewrite.before, rewrite.after] : (example ?? []);
  if (before === undefined || after === undefined) return undefined;
  const lead = rewrite ? '**Before:**' : '**Before** (an illustration, not from this skill):';
  return joined([lead, fenced(before, 'markdown'), '**After:**', fenced(after, 'markdown')]);
}

function improvedDescription({ descriptionLacks }: EvaluatorDetails, judged: string | undefined): Block {
  if (judged) return joined(['## Improved Description', fenced(judged)]);
  const advice = descriptionLacks.map((part) => `- ${DESCRIPTION_PARTS[part]}`).join('\n');
  return joined([
    '## Improved Description',
    advice ? `The description still needs:\n\n${advice}` : 'No part was found missing.',
  ]);
}

function metricRows({ measurements: measured }: EvaluatorDetails): string[][] {
  const yesOrNo = (holds: boolean): string => (holds ? 'yes' : 'no');
  const folders = Object.entries(measured.folders).map(([folder, count]) => `${folder}/ (${counted(count, 'file')})`);
  const about = (field: string, value: string): string => (measured.fields.includes(field) ? value : 'N/A');
  const says = (holds: boolean | undefined): string => (holds === undefined ? 'N/A' : yesOrNo(holds));
  return [
    ['Words in the body', grouped(measured.bodyWords)],
    ['Supporting folders', folders.join(', ') || 'none'],
    ['Other files', grouped(measured.otherFiles)],
    ['Words in references/', grouped(measured.referenceWords)],
    ['Frontmatter fields', escapeMarkdown(measured.fields.join(', ')) || 'none'],
    ['Characters in the description', about('description', grouped(measured.descriptionCharacters))],
    ['The description says what', says(measured.saysWhat)],
    ['The description says when', says(measured.saysWhen)],
    ['Trigger phrases', measured.saysWhen === undefined ? 'N/A' : grouped(measured.triggerPhrases)],
    ['Name in kebab-case', about('name', yesOrNo(measured.kebabCase))],
    ['Reserved word in the name', about('name', yesOrNo(measured.reservedWord))],
    ['Angle brackets in the description', about('description', yesOrNo(measured.angleBrackets))],
    ['Quotation marks in an unquoted description', about('description', yesOrNo(measured.bareQuotes))],
  ];
}
