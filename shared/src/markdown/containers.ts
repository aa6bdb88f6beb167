import type { Cursor } from './cursor.js';

/** A quote, or a list item, that the lines to come may continue. */
export interface Container {
  /** Absent for a quote. */
  readonly marker: string | undefined;
  /** How far an item's further lines are indented. */
  readonly width: number;
  isEmpty: boolean;
}

export const CODE_INDENT = 4;
const LIST_MARKER = /(?:[-*+]|\d{1,9}[.)])(?![^ \t\n])/y;
const INTERRUPTING_MARKER = /(?:[-*+]|1[.)])[ \t]+[^ \t\n]/y;

/** Steps over the marks by which this line continues the containers, and says how many it continues. */
export function continueContainers(containers: readonly Container[], cursor: Cursor): number {
  let continued = 0;
  for (const { marker, width, isEmpty } of containers) {
    if (marker === undefined) {
      if (cursor.char !== '>' || cursor.indent >= CODE_INDENT) break;
      takeQuoteMarker(cursor);
    } else if (cursor.isBlank ? isEmpty : cursor.indent < width) break;
    else cursor.takeIndent(width);
    continued++;
  }
  return continued;
}

/** Steps over the marker of a quote or list item that starts here. Not every item can cut another block short. */
export function openContainer(cursor: Cursor, interrupts: boolean): Container | undefined {
  if (cursor.char === '>') {
    takeQuoteMarker(cursor);
    return { marker: undefined, width: 0, isEmpty: true };
  }
  const marker = cursor.match(LIST_MARKER);
  if (!marker || (interrupts && !cursor.match(INTERRUPTING_MARKER))) return undefined;
  const { indent } = cursor;
  cursor.takeMarker(marker.length);
  const gap = cursor.isBlank || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
  cursor.takeIndent(gap);
  return { marker, width: indent + marker.length + gap, isEmpty: true };
}

function takeQuoteMarker(cursor: Cursor): void {
  cursor.takeMarker(1);
  cursor.takeIndent(Math.min(1, cursor.indent));
}
