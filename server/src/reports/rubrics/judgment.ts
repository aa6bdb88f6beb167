import { modelFinding } from '../../../../shared/src/rules/judgment/model-finding.js';
import { escapeMarkdown, fenced, markdownTable } from '../../../../shared/src/text/escape.js';
import { excerpt } from '../../../../shared/src/text/wording.js';
import type { AnswerResult, RewriteResult, SkillResult } from '../json.js';
import { judgmentSummary } from '../phrases.js';
import { cited, joined, numbered, titleOf, type Block } from './parts.js';

const LONGEST_QUOTE = 160;

/** What a model said, with the evidence that it gave. It follows any rubric's report. */
export function judgmentReport(skill: SkillResult): Block {
  const { judgment, findings } = skill;
  if (!judgment) return undefined;
  const rows = judgment.answers.map((answer) => rowOf(answer, skill));
  const found = findings.filter(({ rule }) => rule === modelFinding.id);
  return joined([
    `## Model Judgment: ${titleOf(skill)}`,
    escapeMarkdown(judgmentSummary(judgment)),
    rows.length > 0 && markdownTable(['Question', 'Score before caps', 'Reason', 'Evidence'], rows),
    numbered(
      '### Findings',
      found.map((finding) => cited({ ...finding, text: finding.message }, skill)),
    ),
    ...judgment.rewrites.map((rewrite, i) => rewriteBlock(rewrite, i + 1, skill)),
  ]);
}

function rowOf(
  { rubric, id, score, reason, quote, file, line }: AnswerResult,
  skill: SkillResult,
): (string | number)[] {
  const text = quote ? `“${excerpt(quote, LONGEST_QUOTE)}”` : 'The file';
  return [escapeMarkdown(`${rubric}: ${id}`), score, escapeMarkdown(reason), cited({ text, file, line }, skill)];
}

function rewriteBlock({ reason, line, before, after }: RewriteResult, number: number, skill: SkillResult): string {
  return joined([
    `### Rewrite ${number}`,
    cited({ text: reason, line }, skill),
    '**Before:**',
    fenced(before, 'markdown'),
    '**After:**',
    fenced(after, 'markdown'),
  ]);
}
