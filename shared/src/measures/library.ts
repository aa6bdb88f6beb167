import { textOf } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import type { Memoized } from '../text/memo.js';

/** The skills that compete for the same requests. It may hold an older summary of the skill being analysed. */
export interface Library extends Memoized {
  readonly skills: readonly SkillSummary[];
}

/** All that one skill may know of another. Plain data, read from the frontmatter alone. */
export interface SkillSummary {
  readonly path: string;
  readonly name: string | undefined;
  readonly description: string | undefined;
}

export function libraryOf(skills: readonly SkillSummary[]): Library {
  return { skills, memo: [] };
}

export function summarize({ source, frontmatter }: Pick<Skill, 'source' | 'frontmatter'>): SkillSummary {
  return {
    path: source.path ?? '',
    name: textOf(frontmatter, 'name'),
    description: textOf(frontmatter, 'description'),
  };
}
