import type { Span } from '../../text/span.js';
import type { FenceStyle } from './model.js';

/** What a host takes for the YAML. */
export interface Cut extends Span {
  readonly bodyStart: number;
}

/** The closing fences that several hosts share. */
export const DASHES_ANYWHERE = /---/g;
export const LINE_STARTING_WITH_DASHES = /\n---/g;
export const LINE_OF_DASHES = /\n---[^\S\n]*(?=\n|$)/g;

export function cut(text: string, { opening, closing, readsUnclosed }: FenceStyle): Cut | 'unopened' | 'unclosed' {
  const start = opening.exec(text)?.[0].length;
  if (start === undefined) return 'unopened';
  closing.lastIndex = text[start - 1] === '\n' ? start - 1 : start;
  const fence = closing.exec(text);
  if (fence)
    return { start, end: fence.index + fence[0].lastIndexOf('\n') + 1, bodyStart: fence.index + fence[0].length };
  return readsUnclosed ? { start, end: text.length, bodyStart: text.length } : 'unclosed';
}
