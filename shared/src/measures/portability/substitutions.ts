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
  /** The line on either side, cut short where it is very long. */
  readonly before: string;
  readonly after: string;
  readonly block: Block | undefined;
}

// "$1.00", "$1,000" and "$1k" stay, and so does a higher number unless that many arguments were given.
const ARGUMENT = /\$(?<!\\\$)(?:\d(?!\w|[.,]\d)|ARGUMENTS\b(?:\[\d{1,2}\])?)/;
export const LOAD_TIME_COMMAND = /!`(?<!\S!`)[^`\n]{1,400}`/;
const SUBSTITUTION = pattern('g')`${ARGUMENT}|${LOAD_TIME_COMMAND}`;
const IN_AWK_PROGRAM = /\b[gmn]?awk (?:[^'|]|'[^']{0,20}' ){0,80}'[^']*$/;
const REACH = 300;

export const substitutionsOf = memoize(({ text, blocks }: Section): readonly Substitution[] =>
  [...matchesOf(text, SUBSTITUTION)].flatMap((match) => {
    const { start, end } = matchSpan(match);
    const above = text.slice(Math.max(0, start - REACH), start);
    if (/^\$\d/.test(match[0]) && IN_AWK_PROGRAM.test(above)) return [];
    const block = lastStartingBy(blocks, start);
    return {
      start,
      end,
      kind: match[0].startsWith('!') ? 'command' : 'argument',
      text: match[0],
      before: above.slice(above.lastIndexOf('\n') + 1),
      after: text.slice(end, end + REACH).split('\n', 1)[0] ?? '',
      block: block && contains(block, start) ? block : undefined,
    };
  }),
);

export function declaresArguments(frontmatter: Frontmatter): boolean {
  return ['argument-hint', 'arguments'].some((key) => fieldOf(frontmatter, key) !== undefined);
}
