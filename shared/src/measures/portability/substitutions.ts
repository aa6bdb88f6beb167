// What Claude Code replaces in a body before the model reads it. It does so in code as well as in prose.
import type { Block, Section } from '../../markdown/types.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { contains, lastStartingBy, matchSpan, type Span } from '../../text/span.js';

/** The span is relative to the section. */
export interface Substitution extends Span {
  /** `$1` or `$ARGUMENTS`, or a command that is run on loading. */
  readonly kind: 'argument' | 'command';
  readonly text: string;
  /** The line on either side, cut short where it is very long. Within a code span, `before` starts with the span. */
  readonly before: string;
  readonly after: string;
  readonly block: Block | undefined;
  readonly isInCodeSpan: boolean;
}

// "$1.00", "$1,000" and "$1k" stay, and so does a higher number unless that many arguments were given.
const ARGUMENT = /\$(?<!\\\$)(?:\d(?!\w|[.,]\d)|ARGUMENTS\b(?:\[\d{1,2}\])?)/;
export const LOAD_TIME_COMMAND = /!`(?<!\S!`)[^`\n]{1,400}`/;
const SUBSTITUTION = pattern('g')`${ARGUMENT}|${LOAD_TIME_COMMAND}`;
const IN_AWK_PROGRAM = /\b[gmn]?awk(?=[\s'])(?:[^'"|]|\|(?<=\\.)|"[^"]{0,40}"|'[^']{0,20}'(?=\s)){0,120}'[^']*$/;
const REACH = 300;

export const substitutionsOf = memoize(({ text, blocks, codeSpans }: Section): readonly Substitution[] =>
  (text.includes('$') || text.includes('!`') ? [...matchesOf(text, SUBSTITUTION)] : []).flatMap((match) => {
    const { start, end } = matchSpan(match);
    const above = text.slice(Math.max(0, start - REACH), start);
    if (/^\$\d/.test(match[0]) && IN_AWK_PROGRAM.test(above)) return [];
    const block = lastStartingBy(blocks, start);
    const span = lastStartingBy(codeSpans, start);
    const isInCodeSpan = span !== undefined && contains(span, start);
    return {
      start,
      end,
      kind: match[0].startsWith('!') ? 'command' : 'argument',
      text: match[0],
      before: isInCodeSpan ? above.slice(span.start - start) : above.slice(above.lastIndexOf('\n') + 1),
      after: text.slice(end, end + REACH).split('\n', 1)[0] ?? '',
      block: block && contains(block, start) ? block : undefined,
      isInCodeSpan,
    };
  }),
);

export function declaresArguments(frontmatter: Frontmatter): boolean {
  return ['argument-hint', 'arguments'].some((key) => fieldOf(frontmatter, key) !== undefined);
}
