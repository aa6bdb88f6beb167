// The pieces that the rubrics' Markdown reports share. Each gives a block, or nothing when there is nothing to say.
import { escapeMarkdown } from '../../../../shared/src/text/escape.js';
import type { EvidenceResult, SkillResult } from '../json.js';
import { withPlace } from '../wording.js';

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

export function cited(evidence: Pick<EvidenceResult, 'text' | 'file' | 'line'>, skill: SkillResult): string {
  return escapeMarkdown(withPlace(evidence, skill));
}
