import { slug } from 'github-slugger';
import { analyze, type Report } from '../../analyze.js';
import { withBundledText } from '../../fix.js';
import { parseSections } from '../../markdown/sections.js';
import { contentsOf } from '../../measures/references/contents.js';
import { asLinkTarget } from '../../measures/references/paths.js';
import type { Document } from '../../skill/document.js';
import { parseSkill, type Skill } from '../../skill/skill.js';
import { suppressionsIn, WHOLE_FILE, type Suppression } from '../../suppressions.js';
import { applyEdits, insert, replace, type Edit } from '../../text/edits.js';
import { contains, lineAround, overlaps, shift, slice, type Span } from '../../text/span.js';
import { documentsOf, exactly, nodesIn } from '../exact.js';
import { bodyOf, type Chapter } from './chapter.js';
import { definitionsAcross } from './definitions.js';
import { editsCarried, editsInPlace, type Cut } from './links.js';

export interface Extraction {
  /** The new file, in the bundle. */
  readonly path: string;
  readonly text: string;
  /** By file: what stays behind in SKILL.md, and the links that follow the text. */
  readonly edits: ReadonlyMap<string | undefined, readonly Edit[]>;
  readonly cut: Cut;
}

/** The usual one first. */
const FOLDERS = ['references', 'reference', 'refs'] as const;
const LONGEST_STEM = 48;

/** Moves a chapter to a file whose path is not taken, and leaves its heading, a link and a condition to fill in. */
export function extractChapter(report: Report, chapter: Chapter, isTaken: (path: string) => boolean): Extraction {
  const { skill } = report;
  const { text } = skill;
  const path = freePath(chapter.headings[0].title, skill, isTaken);
  const bodyStart = skill.frontmatter.bodyStart;
  const { leaving, staying } = definitionsAcross(nodesIn(text, bodyStart), chapter);
  const comments = suppressionsIn(skill);
  // These speak of text that stays: the whole of SKILL.md, or the next heading.
  const kept = comments.filter(
    ({ start, covers }) => contains(bodyOf(chapter), start) && covers && covers.end > chapter.end + 1,
  );

  const newText = (links: readonly Edit[]): string => {
    const own = [...removals(text, [...leaving.loses, ...kept]), ...promotions(text, chapter)];
    return paragraphs([edited(text, chapter, own, links), ...leaving.gains.map((at) => edited(text, at, [], links))]);
  };
  const editsInSkill = (links: readonly Edit[]): Edit[] => {
    const pointer = `Read [${path}](${asLinkTarget(path)}) when [TODO: the situation that calls for it].`;
    const left = paragraphs([pointer, ...[...staying.gains, ...kept].map((at) => edited(text, at, [], links))]);
    const whole = replace(bodyOf(chapter), `\n\n${left}${chapter.end < text.length ? '\n' : ''}`);
    return withoutOverlaps([whole, ...removals(text, staying.loses), ...links]);
  };

  const [before, left] = [exactly(skill), markdown(applyEdits(text, editsInSkill([])), bodyStart)];
  const cut = { skill, chapter, before, left, home: { ...markdown(newText([]), 0), file: path } };
  const edits = new Map(
    documentsOf(skill)
      .filter(({ file }) => file !== undefined)
      .map(
        (document) => [document.file, document.text.includes('#') ? editsInPlace(cut, exactly(document)) : []] as const,
      )
      .filter(([, inFile]) => inFile.length > 0),
  ).set(undefined, editsInSkill(editsInPlace(cut, before)));
  const moved = newText(editsCarried(cut));
  return { path, text: paragraphs([moved, ...stillNeeded(comments, report, path, moved)]), edits, cut };
}

/** The file-wide suppressions that would silence something in the new file. */
function stillNeeded(
  comments: readonly Suppression[],
  { skill, context }: Report,
  path: string,
  text: string,
): string[] {
  const wide = comments.filter(({ directive }) => directive === WHOLE_FILE);
  if (wide.length === 0) return [];
  const source = withBundledText({ ...skill.source, text: `${skill.text}\n\nRead [it](${path}).\n` }, path, text);
  const findings = analyze(parseSkill(source), context, context.settings).findings.filter(({ file }) => file === path);
  return wide.flatMap(({ rules, reason }) => {
    const needed = rules.filter((id) => findings.some(({ rule }) => rule.id === id));
    return needed.length > 0 ? `<!-- ${WHOLE_FILE} ${needed.join(', ')}${reason && ` -- ${reason}`} -->` : [];
  });
}

/** The chapter's heading becomes the title. */
function promotions(text: string, { headings }: Chapter): Edit[] {
  return headings.flatMap((heading) => {
    const marks = '#'.repeat(heading.depth - headings[0].depth + 1);
    const underline = slice(text, heading).lastIndexOf('\n');
    if (underline < 0) return replace({ start: heading.start, end: heading.start + heading.depth }, marks);
    return [insert(heading.start, `${marks} `), replace({ start: heading.start + underline, end: heading.end }, '')];
  });
}

/** One that has its lines to itself takes them along. */
function removals(text: string, spans: readonly Span[]): Edit[] {
  return spans.map(({ start, end }) => {
    const hasOwnLines = start === lineAround(text, start).start && end === lineAround(text, end).end;
    const gap = text.startsWith('\n\n', start - 2) && text.startsWith('\n\n', end) ? 2 : 1;
    return replace({ start, end: Math.min(text.length, hasOwnLines ? end + gap : end) }, '');
  });
}

/** A span of a text, after those edits that lie within it. */
function edited(text: string, span: Span, own: readonly Edit[], links: readonly Edit[]): string {
  const within = withoutOverlaps([...own, ...links]).filter(({ start }) => contains(span, start));
  return applyEdits(
    slice(text, span),
    within.map((edit) => ({ ...edit, ...shift(edit, -span.start) })),
  );
}

function withoutOverlaps(edits: readonly Edit[]): Edit[] {
  return edits.filter((edit, i) => !edits.some((earlier, k) => k < i && overlaps(earlier, edit)));
}

function markdown(text: string, from: number): Document {
  return exactly({ file: undefined, text, sections: parseSections(text, from), memo: [] });
}

function paragraphs(parts: readonly string[]): string {
  return `${parts.map((part) => part.trimEnd()).join('\n\n')}\n`;
}

/** A name that another bundled file has would make each mention of that one doubtful. */
function freePath(title: string, { bundle }: Skill, isTaken: (path: string) => boolean): string {
  const words = slug(
    title
      .replace(/\]\([^()]*\)/g, '')
      .slice(0, LONGEST_STEM)
      .replace(/^\d+(?:[.)]|(?:\.\d+)+\.?) /, ''),
  ).split('-');
  const stem = words.filter(Boolean).join('-') || 'section';
  const paths = [...(bundle?.files.keys() ?? [])];
  const folder = FOLDERS.find((name) => paths.some((path) => path.startsWith(`${name}/`))) ?? FOLDERS[0];
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}.md`;
    if (!isTaken(`${folder}/${name}`) && !(bundle && contentsOf(bundle).byName.has(name))) return `${folder}/${name}`;
  }
}
