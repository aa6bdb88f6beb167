import { fieldOf, textOf, type Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { SkillSource } from '../../skill/source.js';
import { composed } from '../../text/accents.js';
import { memoizeWith, type Memoized } from '../../text/memo.js';

/** The skills that compete for the same requests. It may hold an older summary of the skill being analysed. */
export interface Library extends Memoized {
  readonly skills: readonly SkillSummary[];
}

/** All that one skill may know of another. Plain data, read from the frontmatter alone. */
export interface SkillSummary {
  readonly path: string;
  readonly realPath?: string | undefined;
  readonly repository?: string | undefined;
  readonly name: string | undefined;
  readonly description: string | undefined;
  readonly whenToUse?: string | undefined;
  /** Only a user can invoke it, so its description is offered to no model. */
  readonly manual?: boolean;
}

export function libraryOf(skills: readonly SkillSummary[]): Library {
  return { skills, memo: [] };
}

/** The part of a summary that the frontmatter gives. */
export type Said = Pick<SkillSummary, 'name' | 'description' | 'whenToUse' | 'manual'>;

export function summarize({ source, frontmatter }: Pick<Skill, 'source' | 'frontmatter'>): SkillSummary {
  return summaryAt(source, {
    name: textOf(frontmatter, 'name'),
    description: textOf(frontmatter, 'description'),
    whenToUse: textOf(frontmatter, 'when_to_use'),
    manual: fieldOf(frontmatter, 'disable-model-invocation')?.value === true,
  });
}

/** The same object while only the body is edited. */
export function currentSummaryOf({ source, frontmatter }: Pick<Skill, 'source' | 'frontmatter'>): SkillSummary {
  return summaryFor(frontmatter, source.path, source.realPath, source.repository);
}

const summaryFor = memoizeWith((frontmatter: Frontmatter, path?: string, realPath?: string, repository?: string) =>
  summarize({ frontmatter, source: { text: '', path, realPath, repository } }),
);

/** Always with the same order of fields, since stored results go by a digest of summaries. */
export function summaryAt(
  { path = '', realPath, repository }: Pick<SkillSource, 'path' | 'realPath' | 'repository'>,
  { name, description, whenToUse, manual }: Said,
): SkillSummary {
  return { path, realPath, repository, name, description, whenToUse, manual };
}

/** A skill without a name goes by its folder's. */
export function listedName({ name, path }: SkillSummary): string {
  return (name ?? path.split('/').at(-2) ?? '').normalize();
}

/** The words by which a model chooses the skill; none for one that only a user can invoke. */
export function listedText({ description = '', whenToUse = '', manual }: SkillSummary): string {
  return manual ? '' : composed(`${description} ${whenToUse}`.trim());
}

export function isSameSkill(one: SkillSummary, other: SkillSummary): boolean {
  return identityOf(one) === identityOf(other);
}

export function identityOf({ realPath, path }: SkillSummary): string {
  return realPath ?? path;
}
