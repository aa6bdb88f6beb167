import { FAILURE_PATTERNS } from '../../../../shared/src/rubrics/judge/failure-patterns.js';
import type { JudgeDetails } from '../../../../shared/src/rubrics/judge/details.js';
import { rangeOf } from '../../../../shared/src/scorecard/labels.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { capitalised, listed } from '../../../../shared/src/text/wording.js';
import type { DimensionResult, SkillResult } from '../json.js';
import { cited, joined, numbered, oneByOne, titleOf, type Block, type RubricReport } from './parts.js';
import { scoreText } from '../phrases.js';

const MEANINGS: Readonly<Record<string, string>> = {
  A: 'Excellent: ready to merge.',
  B: 'Good: small improvements remain.',
  C: 'Acceptable, but it needs work.',
  D: 'Below standard: it needs major rework.',
  F: 'Its problems are fundamental.',
};
const FITTING_FREEDOM = { creative: 'high', standard: 'medium', fragile: 'low' };
const MOST_IMPROVEMENTS = 5;

export const judgeReport: RubricReport = {
  markdown: oneByOne(skillReport),
  note({ scores }) {
    const { knowledge, pattern } = scores.judge;
    return `Expert ${knowledge.expert}%, Activation ${knowledge.activation}%, Redundant ${knowledge.redundant}%. Nearest pattern: ${pattern}.`;
  },
};

function skillReport(skill: SkillResult): string {
  const judge = skill.scores.judge;
  const { score, max, verdict, basis, range, dimensions } = judge;
  return joined([
    `# Skill Evaluation: ${titleOf(skill)}`,
    `## Score: ${score}/${max} (Grade: ${verdict})`,
    `${MEANINGS[verdict]}${basis === 'estimated' ? ' Scores marked ~ are estimated from the text, and an estimate cannot tell true from false.' : ''}${range ? ` ${rangeOf(judge)}` : ''}`,
    markdownTable(['Dimension', 'Score', 'Max', 'Notes'], dimensions.map(rowOf)),
    numbered('## Top Strengths', judge.strengths.map(escapeMarkdown)),
    numbered('## Priority Improvements', improvementsOf(dimensions, skill)),
    knowledgeAnalysis(judge),
    '## Design',
    `- Nearest pattern: ${judge.pattern}\n- Task: ${judge.fragility}, which calls for ${FITTING_FREEDOM[judge.fragility]} freedom\n- Freedom given: ${judge.freedom}`,
    failurePatterns(skill),
  ]);
}

function rowOf({ name, score, max, basis, adjusted, evidence }: DimensionResult, i: number): (string | number)[] {
  const [worst] = evidence.toSorted((a, b) => Number(!a.kind) - Number(!b.kind) || a.points - b.points);
  return [
    `D${i + 1}: ${name}`,
    scoreText({ score, max, basis, adjusted }).replace(/\/.*/, ''),
    max,
    escapeMarkdown(worst?.text ?? ''),
  ];
}

/** While another rubric leads there is no ranked advice for this one, and its largest losses stand in. */
function improvementsOf(dimensions: readonly DimensionResult[], skill: SkillResult): string[] {
  const losses = dimensions.flatMap(({ evidence }) => evidence.filter(({ kind }) => kind));
  const advice = skill.rubric === 'judge' ? skill.fixFirst : losses.sort((a, b) => a.points - b.points);
  const items = advice.map((item) => `**${capitalised(item.kind ?? '')}.** ${cited(item, skill)}`);
  return [...new Set(items)].slice(0, MOST_IMPROVEMENTS);
}

function knowledgeAnalysis({ knowledge, sections, rework }: JudgeDetails): Block {
  const item = (label: string, mark: keyof typeof knowledge): string => {
    const lines = sections[mark].map(String);
    const where = lines.length > 1 ? `sections at lines ${listed(lines)}` : `the section at line ${lines[0]}`;
    return `- ${label}: ${knowledge[mark]}% of content${lines.length > 0 ? ` (${where})` : ''}`;
  };
  return joined([
    '## Knowledge Delta Analysis',
    [item('Expert (E)', 'expert'), item('Activation (A)', 'activation'), item('Redundant (R)', 'redundant')].join('\n'),
    rework && 'Over half is redundant, so the skill needs significant rework.',
  ]);
}

function failurePatterns(skill: SkillResult): Block {
  const found = Object.entries(FAILURE_PATTERNS).flatMap(([name, rules]) => {
    const finding = skill.findings.find(({ rule }) => rules.some(({ id }) => id === rule));
    return finding ? [`**${name}** (\`${finding.rule}\`). ${cited({ ...finding, text: finding.message }, skill)}`] : [];
  });
  return numbered('## Failure Patterns', found);
}
