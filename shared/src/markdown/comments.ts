import type { Section } from './types.js';
import { memoize } from '../text/memo.js';
import { anyOf } from '../text/pattern.js';
import { contains, lastStartingBy, matchSpan, type Span } from '../text/span.js';

const HTML_COMMENT = /<!--[^]*?(?:-->|$(?![^]))/;
const UNUSED_DEFINITION = /^\[(?:\/\/|comment|_)\]: (?:#|<>) .*/;
const HIDDEN_ELEMENT = /<(?:div|span|p) (?:hidden|style="display: ?none;?")>[^<]*/;
const COMMENT = anyOf([HTML_COMMENT, UNUSED_DEFINITION, HIDDEN_ELEMENT], 'gm');
const SIGNS = ['<!--', ']: #', ']: <>', '<div hidden', '<span hidden', '<p hidden', '"display:'];

/** The text in a section that a preview does not show. A comment in code is shown, so it is left out. */
export const commentsOf = memoize(({ text, blocks, codeSpans }: Section): readonly Span[] => {
  const comments: Span[] = [];
  if (!mayHoldComment(text)) return comments;
  const code = [...blocks.filter(({ kind }) => kind === 'code'), ...codeSpans].sort((a, b) => a.start - b.start);
  COMMENT.lastIndex = 0;
  for (let match = COMMENT.exec(text); match; match = COMMENT.exec(text)) {
    const shown = lastStartingBy(code, match.index);
    if (shown && contains(shown, match.index)) COMMENT.lastIndex = shown.end;
    else comments.push(matchSpan(match));
  }
  return comments;
});

export function mayHoldComment(text: string): boolean {
  return SIGNS.some((sign) => text.includes(sign));
}

export function commentAround(section: Section, offset: number): Span | undefined {
  const comment = lastStartingBy(commentsOf(section), offset);
  return comment && contains(comment, offset) ? comment : undefined;
}
