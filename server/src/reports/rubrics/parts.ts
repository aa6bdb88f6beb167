// The pieces that the rubrics' Markdown reports share. Each gives a block, or nothing when there is nothing to say.
import { escapeMarkdown } from '../../../../shared/src/text/escape.js';
import type { DimensionResult, EvidenceResult, SkillResult } from '../json.js';

export type Block = string | false | undefined;

export function joined(blocks: readonly Block[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The items are Markdown already. */
export function numbered(title: string, items: readonly string[]): Block {
  return items.length > 0 && joined([title, items.map((item, i) => `${i + 1}. ${item}`).join('\n')]);
}

export function titleOf({ name, path }: SkillResult): string {
  return escapeMarkdown(name ?? path);
}

/** "~3/5" for an estimate. */
export function scoreText({ score, max, basis }: Pick<DimensionResult, 'score' | 'max' | 'basis'>): string {
  return score === null ? 'n/a' : `${basis === 'estimated' ? '~' : ''}${score}/${max}`;
}

/** The evidence followed by its place, which is relative to the skill's folder. */
export function cited(
  { text, file, line }: Pick<EvidenceResult, 'text' | 'file' | 'line'>,
  skill: SkillResult,
): string {
  const folder = skill.path.slice(0, skill.path.lastIndexOf('/') + 1);
  const place = `${(file ?? skill.path).slice(folder.length)}${line ? `:${line}` : ''}`;
  return escapeMarkdown(file || line ? `${text} (${place})` : text);
}
