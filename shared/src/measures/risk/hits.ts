// What a closer look finds around a cue: a piece of code, a command or a phrase.
import { commentAround } from '../../markdown/comments.js';
import type { Block, Section } from '../../markdown/types.js';
import type { Phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import type { Match, Words } from '../../prose/words.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { BundleFile } from '../../skill/source.js';
import type { Line } from '../../text/lines.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { contains, lastStartingBy, lineAround, shift, slice, type Span } from '../../text/span.js';
import { commentWordsAt } from './comment-words.js';

/** A part of SKILL.md, or a whole bundled file. */
export type Passage = Frontmatter | Section | Document;

export interface Source {
  readonly passage: Passage;
  readonly file: BundleFile | undefined;
}

/** Something found in a passage. */
export interface Hit extends Source {
  /** Relative to the passage. */
  readonly at: Span;
  readonly text: string;
  /** The line on either side, cut short where it is very long. */
  readonly before: string;
  readonly after: string;
  /** Where it stands in Markdown; `offset` is relative to the section. Absent in frontmatter and in other files. */
  readonly markdown: { readonly section: Section; readonly offset: number; readonly block?: Block } | undefined;
}

/** Tokens, and where in the passage their offsets count from. */
interface Reading {
  readonly words: Words;
  readonly base: number;
}

const REACH = 400;
const MOST_CONTINUATIONS = 12;
// Where Markdown does not say what a paragraph is: a line of words, and a next one that opens with a small word.
const WRAP = /(?<= \S{1,40})\n(?=[ \t#/*>]{0,20}[a-z']{1,20}[ ,.\n])/y;

/** `at` is relative to the line. */
export function hitIn({ passage, file }: Source, line: Line, at: Span): Hit {
  return {
    passage,
    file,
    at: shift(at, line.start),
    text: slice(line.text, at),
    before: line.text.slice(Math.max(0, at.start - REACH), at.start),
    after: line.text.slice(at.end, at.end + REACH),
    markdown: placeInMarkdown(passage, line.start + at.start),
  };
}

/** The lines that hold some offsets. A continued command counts as one, with spaces for its line ends. */
export function linesAt(text: string, offsets: readonly number[]): Line[] {
  const lines: Line[] = [];
  for (const offset of offsets) {
    const floor = lines.at(-1)?.end ?? -1;
    if (offset <= floor) continue;
    let { start, end } = lineAround(text, offset);
    for (let i = 0; i < MOST_CONTINUATIONS && start - 1 > floor && text[start - 2] === '\\'; i++)
      start = lineAround(text, start - 1).start;
    for (let i = 0; i < MOST_CONTINUATIONS && end < text.length && isContinued(text, start, end); i++)
      end = lineAround(text, end + 1).end;
    lines.push(joined(text, { start, end }));
  }
  return lines;
}

/** The matches of a phrase in the sentences that hold some offsets. */
export function* phrasesAt(source: Source, offsets: readonly number[], phrase: Phrase): Generator<[Hit, Match]> {
  const { passage } = source;
  let [readUpTo, foundUpTo] = [0, 0];
  for (const offset of offsets) {
    if (offset < readUpTo) continue;
    const { words, base } = sentenceAt(passage, offset);
    // Of a very long sentence only a part is read, and a phrase may lie across its end.
    readUpTo = Math.min(base + words.end, offset + REACH / 8);
    for (const match of words.findAll(phrase)) {
      const at = shift(match.found, base);
      if (at.start < foundUpTo) continue;
      foundUpTo = at.end;
      const line = joined(passage.text, {
        start: lineNear(passage, at.start).start,
        end: lineNear(passage, at.end).end,
      });
      yield [hitIn(source, line, shift(at, -line.start)), match];
    }
  }
}

/** The sentence at an offset, however it is wrapped: in a paragraph, a comment, a field or a script. */
export function sentenceAt(passage: Passage, offset: number): Reading {
  const place = placeInMarkdown(passage, offset);
  const comment = place && commentAround(place.section, place.offset);
  if (place && (comment || place.block?.kind === 'paragraph' || place.block?.kind === 'html')) {
    const words = comment ? commentWordsAt(place.section, comment) : wordsOf(place.section);
    const start = comment?.start ?? 0;
    return { words: words.around(place.offset - start), base: offset - place.offset + start };
  }
  const wrapsAt = (end: number): boolean => ((WRAP.lastIndex = end), WRAP.test(passage.text));
  let { start, end } = lineNear(passage, offset);
  if (start > 0 && wrapsAt(start - 1)) start = lineNear(passage, start - 1).start;
  if (wrapsAt(end)) end = lineNear(passage, end + 1).end;
  return { words: wordsIn(passage.text.slice(start, end)).around(offset - start), base: start };
}

/** Its sentence up to a hit, or up to the code span or path that holds it. */
export function wordsBefore({ passage, at }: Hit): Words {
  const { words, base } = sentenceAt(passage, at.start);
  return words.before(at.start - base);
}

/** So many characters of the passage on either side of a hit. */
export function textAround({ passage, at }: Hit, before: number, after = before): string {
  return withPlainSpaces(passage.text.slice(Math.max(0, at.start - before), at.end + after));
}

function lineNear({ text }: Passage, offset: number): Span {
  const start = Math.max(0, offset - REACH);
  return shift(lineAround(text.slice(start, offset + REACH), offset - start), start);
}

function joined(text: string, { start, end }: Span): Line {
  const lines = withPlainSpaces(text.slice(start, end));
  return { start, end, text: lines.includes('\n') ? lines.replaceAll('\\\n', '  ').replaceAll('\n', ' ') : lines };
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
