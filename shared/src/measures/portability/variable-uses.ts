// Where a text uses a variable that stands, or is thought to stand, for something that the host knows.
import type { Section } from '../../markdown/types.js';
import { literalPathAt, type RootPath } from '../../plugins/root-paths.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY } from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import { textOf, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, lastStartingBy, matchSpan, type Span } from '../../text/span.js';
import { isShellBlock } from '../code/commands.js';
import { formAt } from '../references/mentions.js';

/** The span is the variable as written, with its dollar sign and braces. */
export interface VariableUse extends Span {
  readonly name: string;
  readonly hasBraces: boolean;
  /** A slash follows it. */
  readonly leadsPath: boolean;
  /** What follows the slash, where that is a literal path. */
  readonly rest: RootPath | undefined;
}

const CUE = /CLAUDE_|SKILL|PLUGIN|user_config/;
const USE = /\$(?<!\\\$)(?:\{([A-Z_]{5,40}|user_config\.[\w-]{1,60})\}|([A-Z_]{5,40})\b)/g;
const SLASH = /^(\\?["'])?\//;
const NAMED = /\b(?:CLAUDE|SKILL|PLUGIN)[A-Z_]{1,34}\b(?!\}?["']?\/)/g;
const GIVEN_A_VALUE = /^(?:=|:?[-=?])/;

const PART = phrase`plugin~ | hook~ | slash command~ | skills | (a | new) skill | subagent~ | mcp | marketplace~`;
const AUTHOR = phrase`create~ | build~ | write | writing | author~ | develop~ | add | scaffold~ | validate~ | audit~ | review~ | configure~`;
const ON_AUTHORING = phrase`${AUTHOR} ${ANY}{0,4} ${PART} | ${PART} (development | authoring | structure | settings | creation)`;

// "Detect the stack" above a command says what the command does.
const isForbidden = excusedBy('forbidden');
const isNotMeant = excusedBy('forbidden', 'discussed', 'quoted');

export function variableUsesIn(text: string): VariableUse[] {
  if (!text.includes('$') || !CUE.test(text)) return [];
  return [...matchesOf(text, USE)]
    .filter(([written]) => CUE.test(written))
    .map((match) => {
      const { start, end } = matchSpan(match);
      const [slash, closing] = SLASH.exec(text.slice(end, end + 3)) ?? [];
      const isInQuotes = !closing && /["']/.test(text.charAt(start - 1));
      const rest = slash ? literalPathAt(text, end + slash.length, isInQuotes) : undefined;
      return { start, end, name: match[1] ?? match[2] ?? '', hasBraces: !!match[1], leadsPath: !!slash, rest };
    });
}

export const variablesOf = memoize(({ text }: Section): readonly VariableUse[] => variableUsesIn(text));

/** A use that the agent is to act on: not one in a sample of some other file, nor one that is spoken of. */
export interface LiveUse extends VariableUse {
  readonly section: Section;
  /** Where that section starts. The spans of the use are relative to it. */
  readonly offset: number;
  readonly isInShellBlock: boolean;
}

export const liveUsesOf = memoize(({ sections }: Document): readonly LiveUse[] =>
  sections.flatMap(({ section, start }) => liveUsesIn(section).map((use) => ({ ...use, section, offset: start }))),
);

export const liveUsesIn = memoize((section: Section) =>
  variablesOf(section).flatMap((use) => {
    const block = lastStartingBy(section.blocks, use.start);
    const code = block?.kind === 'code' && contains(block, use.start) ? block : undefined;
    const isSample = code !== undefined && code.language !== '' && !isShellBlock(section, code);
    return isSample || (code ? isForbidden : isNotMeant)(section, use.start)
      ? []
      : { ...use, isInShellBlock: code !== undefined };
  }),
);

/** The text gives the variable a value or a default, or names it by itself, as one does to say what it stands for. */
export function explains({ sections }: Document, name: string): boolean {
  return sections.some(({ section }) => explainedIn(section).includes(name));
}

const explainedIn = memoize((section: Section): readonly string[] => {
  const { text } = section;
  return (CUE.test(text) ? [...matchesOf(text, NAMED)] : []).flatMap(({ 0: name, index }) => {
    const before = text.slice(Math.max(0, index - 6), index);
    const isRead = /\$\{?$/.test(before);
    const isArgument = isRead && (formAt(section, index) === 'fence' || /\bcd "?\$/.test(before));
    return !isArgument || GIVEN_A_VALUE.test(text.slice(index + name.length, index + name.length + 2)) ? name : [];
  });
});

/** Its subject is how plugins, hooks or skills are written, so its variables and paths may be the reader's. */
export const teachesAuthoring = memoize((frontmatter: Frontmatter): boolean =>
  wordsIn(textOf(frontmatter, 'description') ?? '').has(ON_AUTHORING),
);
