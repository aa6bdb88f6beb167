import type { Section } from './types.js';
import { memoize } from '../text/memo.js';
import { contains, lastStartingBy, matchSpan, type Span } from '../text/span.js';

// An HTML comment, a link definition that is used as one, or the text of an element that is styled away.
const COMMENT =
  /<!--[^]*?(?:-->|$(?![^]))|^\[(?:\/\/|comment|_)\]: (?:#|<>) .*|<(?:div|span|p) (?:hidden|style="display: ?none;?")>[^<]*/gm;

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

function mayHoldComment(text: string): boolean {
  return /<!--|\]: (?:#|<>)| hidden>|"display:/.test(text);
}

export function commentAround(section: Section, offset: number): Span | undefined {
  const comment = lastStartingBy(commentsOf(section), offset);
  return comment && contains(comment, offset) ? comment : undefined;
}
