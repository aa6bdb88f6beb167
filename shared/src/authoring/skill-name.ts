import { nameAsYaml } from '../hosts/names.js';
import { fieldOf } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import { replace, type Edit } from '../text/edits.js';
import { slice, type Span } from '../text/span.js';

/** Where the name itself stands, without quotes or a comment. */
export function nameSpanOf({ frontmatter }: Skill): Span | undefined {
  const field = fieldOf(frontmatter, 'name');
  if (!field) return undefined;
  const written = slice(frontmatter.text, field.valueAt);
  const index = typeof field.value === 'string' ? written.indexOf(field.value.trim()) : -1;
  if (index < 0) return written ? field.valueAt : undefined;
  const start = field.valueAt.start + index;
  return { start, end: start + String(field.value).trim().length };
}

export function nameEdit(skill: Skill, name: string): Edit | undefined {
  const span = nameSpanOf(skill);
  const isPlain = span?.start === fieldOf(skill.frontmatter, 'name')?.valueAt.start;
  return span && replace(span, isPlain ? nameAsYaml(name) : name);
}
