import { commentAround } from '../markdown/comments.js';
import { parseSections } from '../markdown/sections.js';
import type { CodeBlock, PlacedSection } from '../markdown/types.js';
import { lineStartsOf, normalizeLineEnds, positionIn, type Position } from '../text/lines.js';
import { memoize, type Memoized } from '../text/memo.js';
import { contains, lastStartingBy } from '../text/span.js';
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

export function documentOf(file: BundleFile): Document {
  return bundledDocumentOf(file);
}

/** Parses an edited file now, reusing what is unchanged in its earlier version, and keeps no hold on that version. */
export function parseAfter(earlier: BundleFile, file: BundleFile): void {
  bundledDocumentOf(file).parse(documentOf(earlier).sections);
}

const bundledDocumentOf = memoize(
  ({ path, text = '' }: BundleFile) => new BundledDocument(path, normalizeLineEnds(text)),
);

class BundledDocument implements Document {
  readonly memo: unknown[] = [];
  private parsed: readonly PlacedSection[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  /** Parsed on demand: most checks of a bundled file need only its text. */
  get sections(): readonly PlacedSection[] {
    return this.parse();
  }

  parse(previous?: readonly PlacedSection[]): readonly PlacedSection[] {
    const { file, text } = this;
    return (this.parsed ??= isMarkdown(file) ? parseSections(text, text.startsWith('\uFEFF') ? 1 : 0, previous) : []);
  }
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdx|markdown)$/i.test(path);
}

export function codeBlockAt({ sections }: Document, offset: number): CodeBlock | undefined {
  const placed = lastStartingBy(sections, offset);
  const block = placed && lastStartingBy(placed.section.blocks, offset - placed.start);
  return block?.kind === 'code' && contains(block, offset - (placed?.start ?? 0)) ? block : undefined;
}

export function isInCode(document: Document, offset: number): boolean {
  return codeBlockAt(document, offset) !== undefined;
}

/** No preview shows it. */
export function isInComment({ sections }: Document, offset: number): boolean {
  const placed = lastStartingBy(sections, offset);
  return !!placed && commentAround(placed.section, offset - placed.start) !== undefined;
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

/** A text that is in no bundle. */
export function looseDocument(path: string, text: string): Document {
  return new BundledDocument(path, normalizeLineEnds(text));
}
