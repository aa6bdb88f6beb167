// One cheap pass picks out the lines that could be risky; every closer look reads only those.
import type { Block, Section } from '../../markdown/types.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { BundleFile } from '../../skill/source.js';
import type { Line } from '../../text/lines.js';
import { memoizeWith } from '../../text/memo.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { contains, lastStartingBy, lineAround, matchSpan, type Span } from '../../text/span.js';

/** A part of SKILL.md, or a whole bundled file. */
export type Passage = Frontmatter | Section | Document;

/** A match in a passage. */
export interface Hit {
  readonly passage: Passage;
  readonly file: BundleFile | undefined;
  /** Relative to the passage. */
  readonly at: Span;
  readonly match: RegExpExecArray;
  /** The line on either side of the match, cut short where it is very long. */
  readonly before: string;
  readonly after: string;
  /** Where it stands in Markdown; `offset` is relative to the section. Absent in frontmatter and in other files. */
  readonly markdown: { readonly section: Section; readonly offset: number; readonly block?: Block } | undefined;
}

const REACH = 400;
const MOST_CONTINUATIONS = 12;

/** The matches of a global pattern in some lines of a passage. */
export function* hitsIn(
  passage: Passage,
  file: BundleFile | undefined,
  lines: readonly Line[],
  form: RegExp,
): Generator<Hit> {
  for (const line of lines) {
    for (let from = 0; from < line.text.length;) {
      form.lastIndex = from;
      const match = form.exec(line.text);
      if (!match) break;
      from = form.lastIndex;
      const at = matchSpan(match, line.start);
      const before = line.text.slice(Math.max(0, match.index - REACH), match.index);
      const after = line.text.slice(from, from + REACH);
      yield { passage, file, at, match, before, after, markdown: placeInMarkdown(passage, at.start) };
    }
  }
}

/** The lines that hold a match of a global pattern. A continued command counts as one, with spaces for its line ends. */
export const cueLinesOf = memoizeWith((passage: Passage, cues: RegExp): readonly Line[] => {
  const text = withPlainSpaces(passage.text);
  const lines: Line[] = [];
  cues.lastIndex = 0;
  for (let cue = cues.exec(text); cue; cue = cues.exec(text)) {
    let { start, end } = lineAround(text, cue.index);
    const floor = lines.at(-1)?.end ?? -1;
    for (let i = 0; i < MOST_CONTINUATIONS; i++) {
      if (start - 1 > floor && text[start - 2] === '\\') start = lineAround(text, start - 1).start;
      if (end < text.length && isContinued(text, start, end)) end = lineAround(text, end + 1).end;
    }
    lines.push({ start, end, text: text.slice(start, end).replaceAll('\\\n', '  ').replaceAll('\n', ' ') });
    cues.lastIndex = end + 1;
  }
  return lines;
});

/** The document with only those sections that hold a cue, which most do not. */
export const cuedPartOf = memoizeWith(({ file, text, sections }: Document, cues: RegExp): Document => ({
  file,
  text,
  sections: sections.filter(({ section }) => cueLinesOf(section, cues).length > 0),
  memo: [],
}));

/** So many characters of the passage on either side of a hit. */
export function textAround({ passage, at }: Hit, before: number, after = before): string {
  return withPlainSpaces(passage.text.slice(Math.max(0, at.start - before), at.end + after));
}

/** A table row ends in a bar too, but starts with one. */
function isContinued(text: string, start: number, end: number): boolean {
  return text[end - 1] === '\\' || (text[end - 1] === '|' && !/^[\s>]*\|/.test(text.slice(start, start + 20)));
}

function placeInMarkdown(passage: Passage, at: number): Hit['markdown'] {
  if ('fields' in passage) return undefined;
  const placed =
    'blocks' in passage
      ? { section: passage, start: 0 }
      : isMarkdown(passage.file ?? '') && lastStartingBy(passage.sections, at);
  if (!placed) return undefined;
  const offset = at - placed.start;
  const block = lastStartingBy(placed.section.blocks, offset);
  return { section: placed.section, offset, block: block && contains(block, offset) ? block : undefined };
}
