import type { Section } from '../../markdown/types.js';
import { linesOf, type Line } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import type { Span } from '../../text/span.js';

/** A pipe table as its author meant it, well-formed or not. Spans are relative to the section. */
export interface Table extends Span {
  readonly header: Row;
  /** The row of dashes; absent where it was forgotten. */
  readonly delimiter: Row | undefined;
  readonly rows: readonly Row[];
}

export interface Row extends Span {
  /** Trimmed. */
  readonly cells: readonly string[];
}

const CELL_BOUNDARY = /(?<!\\)\|/;
const DASHES = /^:?-+:?$/;

export const tablesOf = memoize(({ text, blocks }: Section): readonly Table[] => {
  if (!text.includes('|')) return [];
  return blocks.flatMap((block) => {
    if (block.kind !== 'paragraph' || !text.slice(block.start, block.end).includes('|')) return [];
    return tableIn(linesOf(text, block).map(withoutIndent)) ?? [];
  });
});

function tableIn(lines: readonly Line[]): Table | undefined {
  const dashes = lines.findIndex((line, i) => i > 0 && isDelimiter(line));
  const first = dashes > 0 ? dashes - 1 : lines.findIndex(isBoxed);
  if (first < 0) return undefined;
  const rest = lines.slice(first);
  const stop = rest.findIndex((line, i) => i > 0 && !(dashes > 0 ? line.text.includes('|') : isBoxed(line)));
  const [header, ...rows] = (stop < 0 ? rest : rest.slice(0, stop)).map(rowOf);
  const last = rows.at(-1);
  if (!header || !last) return undefined;
  const delimiter = dashes > 0 ? rows.shift() : undefined;
  return { start: header.start, end: last.end, header, delimiter, rows };
}

function withoutIndent({ text, start }: Line): Line {
  const indent = text.search(/[^\s>]|$/);
  const trimmed = text.slice(indent).trimEnd();
  return { start: start + indent, end: start + indent + trimmed.length, text: trimmed };
}

function isDelimiter(line: Line): boolean {
  return /^[|:-]/.test(line.text) && line.text.includes('|') && rowOf(line).cells.every((cell) => DASHES.test(cell));
}

function isBoxed({ text }: Line): boolean {
  return text.length > 2 && text.startsWith('|') && text.endsWith('|');
}

function rowOf({ start, end, text }: Line): Row {
  const cells = text.replace(/^\||(?<!\\)\|$/g, '').split(CELL_BOUNDARY);
  return { start, end, cells: cells.map((cell) => cell.trim()) };
}
