import type { Memoized } from '../text/memo.js';
import type { Span } from '../text/span.js';

/** A heading and what follows it, up to the next heading of any level. Every span in it is relative to `text`. */
export interface Section extends Outline, Memoized {
  readonly text: string;
  /** Absent for the text before the first heading. */
  readonly heading: Heading | undefined;
  /** Where lists and quotes first nest past the limit. */
  readonly tooDeep: Span | undefined;
}

/** Sections know nothing of their place, so that an edit elsewhere leaves them and their measures as they are. */
export interface PlacedSection extends Span {
  readonly section: Section;
}

/** Markdown reduced to flat lists, each in the order of the text. */
export interface Outline {
  readonly blocks: readonly Block[];
  readonly codeSpans: readonly CodeSpan[];
  readonly links: readonly Link[];
  /** Inline tags and comments. HTML that stands alone is a block. */
  readonly tags: readonly Span[];
}

export type Block = Heading | Paragraph | CodeBlock | HtmlBlock;

/** The span has no white space at either end. */
interface BlockBase extends Span {
  /** How many list items enclose it. */
  readonly listDepth: number;
  readonly quoted: boolean;
}

export interface Heading extends BlockBase {
  readonly kind: 'heading';
  readonly depth: number;
  /** As written, without the heading marks. */
  readonly title: string;
}

/** Running text. A pipe table is a paragraph too: see `tablesOf`. */
export interface Paragraph extends BlockBase {
  readonly kind: 'paragraph';
  /** The marker as written (`-`, `2.`), when the paragraph opens a list item. */
  readonly marker: string | undefined;
}

export interface CodeBlock extends BlockBase {
  readonly kind: 'code';
  /** The opening marks; empty for indented code. */
  readonly fence: string;
  /** The first word after the fence, in lower case. */
  readonly language: string;
  readonly closed: boolean;
  /** The lines between the fences, with their indentation. */
  readonly content: Span;
}

export interface HtmlBlock extends BlockBase {
  readonly kind: 'html';
}

/** The span includes the backticks. */
export interface CodeSpan extends Span {
  readonly value: string;
}

export interface Link extends Span {
  readonly kind: 'link' | 'image' | 'definition';
  /** With escapes and character references resolved, and percent signs as written. */
  readonly url: string;
  readonly urlAt: Span;
}
