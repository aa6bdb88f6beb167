// The pieces that the rubrics' Markdown reports share. Each gives a block, or nothing when there is nothing to say.
import { escapeMarkdown } from '../../../../shared/src/text/escape.js';
import type { EvidenceResult, RunResult, SkillResult } from '../json.js';
import type { View } from '../view.js';
import { withPlace } from '../phrases.js';

export type ReportOptions = Pick<View, 'named'> & { readonly now?: Date };

/** How the reports show one rubric. */
export interface RubricReport {
  readonly markdown: (run: RunResult, options: ReportOptions) => string;
  /** What it says besides its scores, in one line under them. */
  readonly note?: (skill: SkillResult) => string;
  /** Its word in the name of a saved report; its id unless given. */
  readonly fileWord?: string;
  /** It has something to say when skills were only removed. */
  readonly listsRemoved?: true;
}

export function oneByOne(report: (skill: SkillResult) => string): RubricReport['markdown'] {
  return ({ skills }) => joined(skills.map((skill) => report(skill).trimEnd()));
}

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
