import { LIMITS } from '../limits.js';
import type { Span } from '../text/span.js';
import { CODE_INDENT, continueContainers, openContainer, type Container } from './containers.js';
import { Cursor, trimmedEnd } from './cursor.js';
import { htmlBlockKind, LONE_TAG } from './html.js';
import type { Block, CodeBlock, HtmlBlock, Paragraph } from './types.js';

export interface BlockScan {
  readonly blocks: readonly Block[];
  /** The running text of each paragraph and heading. */
  readonly runs: readonly Span[];
  /** Where the next section starts. */
  readonly end: number;
  /** The first marker past the limit on nesting; it and the rest of its line are read as text. */
  readonly tooDeep: Span | undefined;
}

type Growing<T> = { -readonly [Key in keyof T]: T[Key] };
type Base = Pick<Block, 'start' | 'end' | 'listDepth' | 'quoted'>;

const HEADING_MARKS = /#{1,6}(?![^ \t\n])/y;
const FENCE = /`{3,}(?=[^`\n]*(?![^\n]))|~{3,}/y;
const CLOSING_FENCE = /(?:`+|~+)(?=[ \t]*(?![^\n]))/y;
const UNDERLINE = /(?:=+|-+)[ \t]*(?![^\n])/y;
const THEMATIC_BREAK = /([-*_])[ \t]*\1[ \t]*\1/y;
const BLOCK_MARKS = '#`~<=-*_+>0123456789';

/**
 * The blocks of the first section of `text`, in time linear in that section's length. Where the reference parser
 * departs from CommonMark, on lazy lines and after indented code, this follows the parser. With `toTheEnd`, no heading
 * ends the section.
 */
export function scanBlocks(text: string, toTheEnd = false): BlockScan {
  return new BlockScanner(text).scan(toTheEnd);
}

export function startsSection(text: string, offset: number): boolean {
  HEADING_MARKS.lastIndex = offset;
  return HEADING_MARKS.test(text);
}

class BlockScanner {
  private readonly cursor: Cursor;
  private readonly containers: Container[] = [];
  private readonly blocks: Block[] = [];
  private readonly runs: Span[] = [];
  /** The block that the next line may continue. */
  private open: Growing<Paragraph | CodeBlock | HtmlBlock> | undefined;
  private htmlClosing: RegExp | undefined;
  /** How many of the containers this line continues. */
  private continued = 0;
  private tooDeep: Span | undefined;

  constructor(private readonly text: string) {
    this.cursor = new Cursor(text);
  }

  scan(toTheEnd: boolean): BlockScan {
    const { cursor, containers, blocks, runs, text } = this;
    while (cursor.nextLine()) {
      this.continued = continueContainers(containers, cursor);
      if (!this.isLazy() && this.continueVerbatim()) continue;
      const { lineStart } = cursor;
      if (!toTheEnd && lineStart > 0 && text[lineStart] === '#' && startsSection(text, lineStart)) break;
      this.readLine();
    }
    return { blocks, runs, end: Math.min(cursor.lineStart, text.length), tooDeep: this.tooDeep };
  }

  /** Adds the line to the open code or HTML block, if it belongs there. */
  private continueVerbatim(): boolean {
    const { cursor, open } = this;
    if (!open || open.kind === 'paragraph') return false;
    if (open.kind === 'html' && cursor.isBlank && !this.htmlClosing) return false;
    if (open.kind === 'code' && !open.fence && (cursor.isBlank || cursor.indent < CODE_INDENT)) return cursor.isBlank;
    const end = this.endOfLine();
    if (end === cursor.lineStart) return true;
    open.end = end;
    if (open.kind === 'html') {
      if (this.htmlClosing?.test(cursor.rest())) this.open = undefined;
    } else if (open.fence) this.continueFence(open);
    else open.content = { start: open.start, end: open.end };
    return true;
  }

  private continueFence(block: Growing<CodeBlock>): void {
    const { cursor } = this;
    const mayClose = cursor.char === block.fence[0] && cursor.indent < CODE_INDENT;
    block.closed = mayClose && (cursor.match(CLOSING_FENCE)?.length ?? 0) >= block.fence.length;
    const { start } = block.content;
    block.content = { start, end: Math.max(start, block.closed ? cursor.lineStart - 1 : block.end) };
    if (block.closed) this.open = undefined;
  }

  private readLine(): void {
    const { cursor, containers } = this;
    const interrupts = this.open !== undefined && !this.isLazy();
    if (this.open?.kind !== 'paragraph') this.open = undefined;
    while (!cursor.isBlank && cursor.indent < CODE_INDENT && BLOCK_MARKS.includes(cursor.char)) {
      if (this.openLeaf(this.open !== undefined && !this.isLazy())) return;
      const start = cursor.offset;
      const container = openContainer(cursor, interrupts);
      if (!container) break;
      this.startChild();
      if (containers.length >= LIMITS.nesting) {
        this.tooDeep ??= { start, end: start + 1 };
        break;
      }
      this.continued = containers.push(container);
    }
    if (cursor.isBlank) this.closeUncontinued();
    else if (this.open) this.open.end = this.endOfLine();
    else if (cursor.indent >= CODE_INDENT) this.openCode('');
    else this.openParagraph();
  }

  private openLeaf(inParagraph: boolean): boolean {
    const { cursor } = this;
    const { char } = cursor;
    if (char === '#') return this.addHeading();
    if (char === '<') return this.openHtml(inParagraph);
    if (char === '`' || char === '~') {
      const fence = cursor.match(FENCE);
      if (fence) this.openCode(fence);
      return fence !== undefined;
    }
    if (inParagraph && cursor.match(UNDERLINE)) return this.underlineParagraph(char === '=' ? 1 : 2);
    const isBreak = cursor.match(THEMATIC_BREAK) !== undefined && !cursor.rest().replaceAll(char, '').trim();
    if (isBreak) this.startChild();
    return isBreak;
  }

  private openParagraph(): void {
    const parent = this.continued > 0 ? this.containers[this.continued - 1] : undefined;
    const marker = parent?.isEmpty ? parent.marker : undefined;
    const { start, end, listDepth, quoted } = this.startBlock();
    this.open = { kind: 'paragraph', start, end, listDepth, quoted, marker };
    this.blocks.push(this.open);
    this.runs.push(this.open);
  }

  private addHeading(): boolean {
    const { cursor, text } = this;
    const depth = cursor.match(HEADING_MARKS)?.length;
    if (!depth) return false;
    const base = this.startBlock();
    const { listDepth, quoted } = base;
    cursor.takeMarker(depth);
    const start = cursor.offset;
    let marks = base.end;
    while (marks > start && text[marks - 1] === '#') marks--;
    const beforeMarks = trimmedEnd(text, start, marks);
    const end = Math.max(start, beforeMarks < marks || marks === start ? beforeMarks : base.end);
    this.blocks.push({
      kind: 'heading',
      start: base.start,
      end: base.end,
      listDepth,
      quoted,
      depth,
      title: text.slice(start, end),
    });
    this.runs.push({ start, end });
    return true;
  }

  private underlineParagraph(depth: number): boolean {
    const paragraph = this.blocks.pop();
    if (!paragraph) return false;
    const { start, listDepth, quoted } = paragraph;
    const title = this.text.slice(start, paragraph.end);
    this.blocks.push({ kind: 'heading', start, end: this.endOfLine(), listDepth, quoted, depth, title });
    this.open = undefined;
    return true;
  }

  private openCode(fence: string): void {
    const { cursor, text } = this;
    const mayGrow = fence !== '' || !this.isLazy();
    const base = this.startBlock();
    const language = fence ? languageOf(cursor.rest().slice(fence.length)) : '';
    const start = fence ? Math.min(text.length, cursor.lineEnd + 1) : base.start;
    const content = { start, end: fence ? start : base.end };
    const block: CodeBlock = { kind: 'code', ...base, fence, language, closed: !fence, content };
    this.blocks.push(block);
    if (mayGrow) this.open = block;
  }

  private openHtml(inParagraph: boolean): boolean {
    const line = this.cursor.rest();
    const kind = htmlBlockKind(line, inParagraph);
    if (!kind) return false;
    if (this.open && kind === LONE_TAG) this.continued = this.containers.length;
    const block: HtmlBlock = { kind: 'html', ...this.startBlock() };
    this.blocks.push(block);
    this.htmlClosing = kind.closing;
    if (!kind.closing?.test(line)) this.open = block;
    return true;
  }

  private startBlock(): Base {
    this.startChild();
    let listDepth = 0;
    for (const { marker } of this.containers) if (marker) listDepth++;
    return { start: this.cursor.offset, end: this.endOfLine(), listDepth, quoted: listDepth < this.containers.length };
  }

  private startChild(): void {
    this.closeUncontinued();
    const parent = this.containers.at(-1);
    if (parent) parent.isEmpty = false;
  }

  private closeUncontinued(): void {
    while (this.isLazy()) this.containers.pop();
    this.open = undefined;
  }

  /** The line leaves out the marks of some open container. */
  private isLazy(): boolean {
    return this.continued < this.containers.length;
  }

  private endOfLine(): number {
    return trimmedEnd(this.text, this.cursor.lineStart, this.cursor.lineEnd);
  }
}

/** Of what follows an opening fence. */
export function languageOf(info: string): string {
  return /[^ \t]+/.exec(info)?.[0].toLowerCase() ?? '';
}
