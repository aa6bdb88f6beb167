import { stringify } from 'yaml';
import { NAME_LIMIT } from '../hosts/fields.js';
import { fieldOf } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import { replace, type Edit } from '../text/edits.js';
import { slice, type Span } from '../text/span.js';

/** Why some host would refuse this as the name of a skill and its folder. */
export function nameProblem(name: string): string | undefined {
  if (name.length > NAME_LIMIT) return `A skill's name has at most ${NAME_LIMIT} characters.`;
  if (name.split('-').every((word) => /^[a-z0-9]+$/.test(word))) return undefined;
  return "A skill's name is lower-case letters and digits, with single hyphens between words.";
}

/** Quoted where some host's YAML would read a number, a date or a boolean. */
export function nameAsYaml(name: string): string {
  return stringify(name, { compat: 'yaml-1.1' }).trimEnd();
}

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
