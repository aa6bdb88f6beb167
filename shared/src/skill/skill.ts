import { LIMITS } from '../limits.js';
import { parseSections } from '../markdown/sections.js';
import { normalizeLineEnds } from '../text/lines.js';
import { lineAround, type Span } from '../text/span.js';
import { documentOf, type Document } from './document.js';
import { fieldOf, parseFrontmatter, type Frontmatter } from './frontmatter.js';
import { ownPathOf, type Bundle, type SkillSource } from './source.js';

export interface Skill extends Document {
  readonly source: SkillSource;
  readonly frontmatter: Frontmatter;
  readonly bundle: Bundle | undefined;
  /** The name of the folder that holds it. */
  readonly folder: string | undefined;
  /** Bytes in the file. */
  readonly size: number;
  /** Why there is less to check than a whole skill. Past the size limit the frontmatter is still read. */
  readonly unread: 'unreadable' | 'binary' | 'too-large' | undefined;
}

/** Never throws. What is unchanged since `previous` is reused, with its measures. */
export function parseSkill(source: SkillSource, previous?: Skill): Skill {
  const size = source.size ?? Buffer.byteLength(source.text);
  const unread = whyUnread(source, size);
  const text =
    unread === 'binary' ? '' : normalizeLineEnds(unread ? source.text.slice(0, LIMITS.frontmatterChars) : source.text);
  const frontmatter = parseFrontmatter(text, previous?.frontmatter);
  const sections = unread ? [] : parseSections(text, frontmatter.bodyStart, previous?.sections);
  // A skill at an archive's root gets its folder from whoever unpacks it.
  const folder = ownPathOf(source)?.split('/').at(-2)?.normalize() || undefined;
  return {
    file: undefined,
    text,
    sections,
    source,
    frontmatter,
    bundle: source.bundle,
    folder,
    size,
    unread,
    memo: [],
  };
}

/** The document that a finding's `file` names. */
export function documentIn(skill: Skill, file: string | undefined): Document {
  const bundled = file === undefined ? undefined : skill.bundle?.files.get(file);
  return bundled ? documentOf(bundled) : skill;
}

/** The place for a finding about the skill as a whole. */
export function firstLineOf(document: Document): Span {
  return lineAround(document.text, 0);
}

/** The place for a finding about a field: its value, or the first line when there is no such field. */
export function placeOfField(skill: Skill, key: string): Span {
  const field = fieldOf(skill.frontmatter, key);
  if (!field) return firstLineOf(skill);
  return field.valueAt.start < field.valueAt.end ? field.valueAt : field.keyAt;
}

function whyUnread(source: SkillSource, size: number): Skill['unread'] {
  if (source.unreadable !== undefined) return 'unreadable';
  if (source.encoding === 'binary') return 'binary';
  return size > LIMITS.fileBytes ? 'too-large' : undefined;
}
