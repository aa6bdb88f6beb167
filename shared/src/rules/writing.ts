import { replace } from '../text/edits.js';
import type { Span } from '../text/span.js';
import { excerpt } from '../text/wording.js';
import type { Fix } from './rule.js';

/** A fix that puts a text in a place. None for no text. */
export function writing(at: Span, text: string | undefined, verb = 'Write'): Fix[] | undefined {
  return text === undefined
    ? undefined
    : [{ title: `${verb} ${excerpt(text, 120)}`, safe: false, edits: () => [replace(at, text)] }];
}
