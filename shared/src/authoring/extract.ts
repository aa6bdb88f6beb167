import { slug } from 'github-slugger';
import { parseSections } from '../markdown/sections.js';
import type { Heading } from '../markdown/types.js';
import { asLinkTarget } from '../measures/references/paths.js';
import type { Skill } from '../skill/skill.js';
import { replace, type Edit } from '../text/edits.js';
import { contains, countWhile, shift, type Span } from '../text/span.js';
import { definitionsUsedAcross, editedSlice, linkEditsAcross } from './extract-links.js';

/** A heading with its text and its subsections. */
export interface Chapter extends Span {
  /** With spans into the file; the chapter's own first. */
  readonly headings: readonly [Heading, ...Heading[]];
}

export interface Extraction {
  /** The new file, in the bundle. */
  readonly path: string;
  readonly text: string;
  /** By file: what stays behind in SKILL.md, and the links that follow the text. */
  readonly edits: ReadonlyMap<string | undefined, readonly Edit[]>;
}

const FOLDER = 'references';
const LONGEST_STEM = 48;

/** Nothing for an empty section, or for the title that heads the whole skill. */
export function chapterAt({ sections, text }: Skill, offset: number): Chapter | undefined {
  const index = countWhile(sections, ({ start }) => start <= offset) - 1;
  const headings = sections.map(
    ({ section: { heading }, start }) => heading && { ...heading, ...shift(heading, start) },
  );
  const own = headings[index];
  if (!own) return undefined;
  const next = headings.findIndex((heading, i) => i > index && heading !== undefined && heading.depth <= own.depth);
  const end = headings[next]?.start ?? text.length;
  const isTitle = own.depth === 1 && next < 0 && !headings.slice(0, index).some(Boolean);
  if (isTitle || !text.slice(own.end, end).trim()) return undefined;
  const below = headings.slice(index + 1, next < 0 ? undefined : next).filter((heading) => heading !== undefined);
  return { start: own.start, end, headings: [own, ...below] };
}

/** Moves a chapter to a file whose path is not taken, and leaves its heading, a link and a condition to fill in. */
export function extractChapter(skill: Skill, chapter: Chapter, isTaken: (path: string) => boolean): Extraction {
  const [heading] = chapter.headings;
  const path = freePath(heading.title, isTaken);
  const promoted = chapter.headings.map((each) =>
    replace(each, `${'#'.repeat(each.depth - heading.depth + 1)} ${each.title}`),
  );
  const draft = editedSlice(skill.text, chapter, promoted);
  const home = { file: path, text: draft, sections: parseSections(draft, 0), memo: [] };
  const links = linkEditsAcross(skill, chapter, home);
  const { toCopy, toKeep } = definitionsUsedAcross(skill, chapter, home);

  const carried = links.inside.filter(({ start }) => !promoted.some((each) => contains(each, start)));
  const text = paragraphs(editedSlice(skill.text, chapter, [...promoted, ...carried]).trimEnd(), toCopy);
  const pointer = `Read [${path}](${asLinkTarget(path)}) when [TODO: the situation that calls for it].`;
  const left = `\n\n${paragraphs(pointer, toKeep)}${chapter.end < skill.text.length ? '\n' : ''}`;
  const inSkill = [replace({ start: heading.end, end: chapter.end }, left), ...(links.outside.get(undefined) ?? [])];
  return { path, text, edits: new Map(links.outside).set(undefined, inSkill) };
}

function paragraphs(first: string, definitions: readonly string[]): string {
  return `${[first, definitions.join('\n')].filter(Boolean).join('\n\n')}\n`;
}

function freePath(title: string, isTaken: (path: string) => boolean): string {
  const words = slug(title.slice(0, LONGEST_STEM).replace(/^\d+[.)] /, '')).split('-');
  const stem = words.filter(Boolean).join('-') || 'section';
  for (let copy = 1; ; copy++) {
    const path = `${FOLDER}/${stem}${copy > 1 ? `-${copy}` : ''}.md`;
    if (!isTaken(path)) return path;
  }
}
