import { nameMismatch } from '../rules/fields/name-mismatch.js';
import { textOf } from '../skill/frontmatter.js';
import { placeOfField, type Skill } from '../skill/skill.js';
import { excerpt } from '../text/wording.js';
import type { Reason } from './rubric.js';

const MOST_SHOWN = 70;

/** Two rubrics fail a skill over this, also where no target host minds and the rule is silent. */
export function nameUnlikeFolder(skill: Skill): Reason | undefined {
  const name = textOf(skill.frontmatter, 'name')?.normalize();
  if (!name || !skill.folder || name === skill.folder) return undefined;
  const text = `The name is "${excerpt(name, MOST_SHOWN)}" but the folder is "${excerpt(skill.folder, MOST_SHOWN)}". Rename one of them.`;
  return { text, at: placeOfField(skill, 'name'), rule: nameMismatch };
}
