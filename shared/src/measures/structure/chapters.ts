import type { PlacedSection, Section } from '../../markdown/types.js';
import { positionAt, type Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { sum } from '../../text/numbers.js';
import { sectionTokensOf } from '../size.js';

/** A main section with its subsections. `section` is the first of them, and the span covers them all. */
export interface Chapter extends PlacedSection {
  readonly parts: readonly Section[];
  /** False for the title and whatever else stands before the first main heading. */
  readonly isMain: boolean;
}

/** Main headings are those of the second level or, in a body that has none, of the highest level below its title. */
export const chaptersOf = memoize(({ sections }: Document): readonly Chapter[] => {
  const depths = new Set(sections.map(({ section }) => section.heading?.depth));
  const mainDepth = [2, 3, 4].find((depth) => depths.has(depth)) ?? 1;
  const chapters: (Chapter & { end: number; parts: Section[] })[] = [];
  let hasTitle = false;
  for (const { section, start, end } of sections) {
    const depth = section.heading?.depth ?? Infinity;
    const last = chapters.at(-1);
    if (last && depth > mainDepth) {
      last.parts.push(section);
      last.end = end;
    } else
      chapters.push({ section, start, end, parts: [section], isMain: depth <= mainDepth && (depth > 1 || hasTitle) });
    hasTitle ||= depth <= mainDepth;
  }
  return chapters;
});

export function chapterTokensOf({ parts }: Chapter): number {
  return sum(parts, sectionTokensOf);
}

/** Of its heading, from 1. */
export function chapterLineOf(document: Document, { section, start }: Chapter): number {
  return positionAt(document, start + (section.heading?.start ?? 0)).line + 1;
}
