// The one place where the engine's offsets and the editor's positions meet. Both count UTF-16 units.
import type { Position, Range } from 'vscode-languageserver';
import { offsetAt, positionAt, type Document } from '../../../../shared/src/skill/document.js';
import type { Location } from '../../../../shared/src/protocol.js';
import type { Position as LineAndColumn } from '../../../../shared/src/text/lines.js';
import type { Span } from '../../../../shared/src/text/span.js';

/** A document as the editor sees it. */
export interface View {
  readonly uri: string;
  /** Null for a file that is not open. */
  readonly version: number | null;
  readonly document: Document;
  /** The text starts with a byte-order mark that the editor neither shows nor counts. */
  readonly hidesMark: boolean;
  /** The file's own line end. */
  readonly lineEnd: string;
}

export const FILE_START: Range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export function toPosition({ document, hidesMark }: View, offset: number): Position {
  const { line, column } = positionAt(document, offset);
  return { line, character: hidesMark && line === 0 ? Math.max(0, column - 1) : column };
}

export function toRange(view: View, { start, end }: Span): Range {
  return { start: toPosition(view, start), end: toPosition(view, end) };
}

export function toRangeOfPositions(start: LineAndColumn, end: LineAndColumn): Range {
  return { start: { line: start.line, character: start.column }, end: { line: end.line, character: end.column } };
}

export function toLocation(view: View, span: Span): Location {
  return { uri: view.uri, range: toRange(view, span) };
}

export function toOffset({ document, hidesMark }: View, { line, character }: Position): number {
  return offsetAt(document, { line, column: hidesMark && line === 0 ? character + 1 : character });
}

export function toSpan(view: View, { start, end }: Range): Span {
  return { start: toOffset(view, start), end: toOffset(view, end) };
}
