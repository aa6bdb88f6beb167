// Fixes that add what a house style asks for. None is safe: most leave a blank for the author to fill in.
import { placeOfTitle, titleOf } from '../../measures/structure/named-sections.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { insert } from '../../text/edits.js';
import { lineAround, slice, type Span } from '../../text/span.js';
import { capitalised } from '../../text/wording.js';
import type { Fix } from '../rule.js';
import { isMapValue } from '../../hosts/steps/values.js';

/** `heading` comes with its marks. The section goes at the end, or where `offset` says that another starts. */
export function addSection(skill: Skill, heading: string, content: string, offset = skill.text.length): Fix[] {
  const { text } = skill;
  const isLast = offset === text.length;
  if (isLast && !acceptsMore(skill)) return [];
  const gap = text.endsWith('\n\n', offset) ? '' : text.endsWith('\n', offset) ? '\n' : '\n\n';
  return addition(
    `Add a "${heading.replace(/^#+ /, '')}" section`,
    offset,
    `${gap}${heading}\n\n${content}\n${isLast ? '' : '\n'}`,
  );
}

/** Adds the title, or once there is one, a paragraph under it. */
export function addOpening(skill: Skill): Fix[] {
  const { frontmatter, folder, text } = skill;
  if (titleOf(skill)) {
    const paragraph = '\n\n[TODO: say in a sentence or two what this skill is for]\n';
    const { end } = placeOfTitle(skill);
    return addition('Add an opening paragraph', end, text.startsWith('\n\n', end) ? paragraph.trimEnd() : paragraph);
  }
  if (!frontmatter.close) return [];
  const words = (folder ?? 'title').replace(/[^\p{L}\d]+/gu, ' ').trim();
  const gap = text[frontmatter.bodyStart] === '\n' ? '' : '\n';
  return addition('Add a title', frontmatter.close.end, `\n\n# ${capitalised(words)}${gap}`);
}

/** `value` is YAML. */
export function addField({ frontmatter }: Skill, key: string, value: string): Fix[] {
  if (!frontmatter.valid || fieldOf(frontmatter, key)) return [];
  return addition(`Add "${key}"`, frontmatter.yaml.end, `${key}: ${value}\n`);
}

export function addMetadata(skill: Skill, key: string, value: string): Fix[] {
  return addNested(skill, 'metadata', [key], value);
}

/** `value` is YAML. Nothing is offered when the first key is there already, or `parent` is not a block of its own lines. */
export function addNested(skill: Skill, parent: string, keys: readonly string[], value: string): Fix[] {
  const { frontmatter, text } = skill;
  if (!frontmatter.valid) return [];
  const title = `Add "${keys.join('.')}" under "${parent}"`;
  const lines = (indent: string): string =>
    `${keys.map((key, i) => `\n${indent.repeat(i + 1)}${key}:`).join('')} ${value}`;
  const field = fieldOf(frontmatter, parent);
  if (!field) return addition(title, frontmatter.yaml.end, `${parent}:${lines('  ')}\n`);
  const isBlock = isMapValue(field.value) && !Object.hasOwn(field.value, keys[0] ?? '');
  const indent = field.value === null ? '  ' : /^[^\n]{0,99}:\s*?\n( +)["'\w]/.exec(slice(text, field))?.[1];
  if (!indent || !(field.value === null ? !slice(text, field.valueAt) : isBlock)) return [];
  return addition(title, lineAround(text, field.end).end, lines(indent));
}

/** The value of a key under `metadata` or at the top level; failing that, where it would go. */
export function placeOfMetadata(skill: Skill, key: string): Span {
  const metadata = fieldOf(skill.frontmatter, 'metadata');
  const entry =
    metadata && new RegExp(`(?:^ +|[{,] *)${key}: *(\\S.*)`, 'dm').exec(slice(skill.text, metadata))?.indices?.[1];
  if (entry) return { start: metadata.start + entry[0], end: metadata.start + entry[1] };
  return fieldOf(skill.frontmatter, key) || !metadata ? placeOfField(skill, key) : metadata.keyAt;
}

function addition(title: string, offset: number, text: string): Fix[] {
  return [{ title, safe: false, edits: () => [insert(offset, text)] }];
}

/** What is appended to an unclosed frontmatter, fence or comment becomes a part of it. */
function acceptsMore({ frontmatter, sections }: Skill): boolean {
  if (frontmatter.open && !frontmatter.close) return false;
  const section = sections.at(-1)?.section;
  const last = section?.blocks.at(-1);
  if (section && last?.kind === 'html') return slice(section.text, last).trimEnd().endsWith('>');
  return last?.kind !== 'code' || last.closed;
}
