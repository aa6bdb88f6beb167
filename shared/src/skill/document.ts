import { parseSections } from '../markdown/sections.js';
import type { PlacedSection } from '../markdown/types.js';
import { lineStartsOf, normalizeLineEnds, positionIn, type Position } from '../text/lines.js';
import { memoize, type Memoized } from '../text/memo.js';
import type { BundleFile } from './source.js';

/** SKILL.md or a bundled file, as rules read it. */
export interface Document extends Memoized {
  /** The path within the bundle; absent for SKILL.md. */
  readonly file: string | undefined;
  /** Every line end is `\n`. Spans are offsets into this. */
  readonly text: string;
  /** The Markdown body; empty for any other kind of file. */
  readonly sections: readonly PlacedSection[];
}

export const documentOf = memoize((file: BundleFile): Document => {
  const text = normalizeLineEnds(file.text ?? '');
  return {
    file: file.path,
    text,
    // Parsed on demand: most checks of a bundled file need only its text.
    get sections() {
      return sectionsOf(file, text);
    },
    memo: [],
  };
});

/** Parses an edited file now, reusing what is unchanged in its earlier version, and keeps no hold on that version. */
export function parseAfter(earlier: BundleFile, file: BundleFile): void {
  sectionsOf(file, documentOf(file).text, documentOf(earlier).sections);
}

const parsed = memoize<BundleFile, { sections?: readonly PlacedSection[] }>(() => ({}));

function sectionsOf(file: BundleFile, text: string, previous?: readonly PlacedSection[]): readonly PlacedSection[] {
  const from = text.startsWith('\uFEFF') ? 1 : 0;
  return (parsed(file).sections ??= isMarkdown(file.path) ? parseSections(text, from, previous) : []);
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdx|markdown)$/i.test(path);
}

const lineStarts = memoize((document: Document): number[] => lineStartsOf(document.text));

export function positionAt(document: Document, offset: number): Position {
  return positionIn(lineStarts(document), offset);
}

/** A position past the end of its line or of the text means that end. */
export function offsetAt(document: Document, { line, column }: Position): number {
  const starts = lineStarts(document);
  const lineEnd = (starts[line + 1] ?? document.text.length + 1) - 1;
  return Math.min((starts[line] ?? lineEnd) + column, lineEnd);
}

/** A final line end does not start another line. */
export function lineCountOf(document: Document): number {
  return lineStarts(document).length - (document.text === '' || document.text.endsWith('\n') ? 1 : 0);
}
