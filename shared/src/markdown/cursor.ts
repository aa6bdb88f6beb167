/** A place in one line of Markdown, always at a character that is not white space, or at the line's end. */
export class Cursor {
  offset = 0;
  lineStart = 0;
  lineEnd = -1;
  private column = 0;
  /** The columns that enclosing lists and quotes have taken. It may fall in the middle of a tab. */
  private margin = 0;

  constructor(readonly text: string) {}

  get char(): string {
    return this.isBlank ? '' : this.text.charAt(this.offset);
  }

  get indent(): number {
    return this.column - this.margin;
  }

  get isBlank(): boolean {
    return this.offset >= this.lineEnd;
  }

  /** False at the end of the text. */
  nextLine(): boolean {
    this.offset = this.lineStart = this.lineEnd + 1;
    if (this.offset >= this.text.length) return false;
    const found = this.text.indexOf('\n', this.offset);
    this.lineEnd = found < 0 ? this.text.length : found;
    this.column = this.margin = 0;
    this.skipSpace();
    return true;
  }

  /** What a sticky pattern matches here. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text) ? this.text.slice(this.offset, pattern.lastIndex) : undefined;
  }

  rest(): string {
    return this.text.slice(this.offset, this.lineEnd);
  }

  takeIndent(columns: number): void {
    this.margin += columns;
  }

  /** Steps over a list or quote marker. The space after it is left as indentation. */
  takeMarker(length: number): void {
    this.offset += length;
    this.margin = this.column += length;
    this.skipSpace();
  }

  private skipSpace(): void {
    for (; this.offset < this.lineEnd; this.offset++) {
      const char = this.text[this.offset];
      if (char === ' ') this.column++;
      else if (char === '\t') this.column += 4 - (this.column % 4);
      else return;
    }
  }
}

/** Where the text before `end` ends without its trailing white space, but not before `start`. */
export function trimmedEnd(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && ' \t\n'.includes(text.charAt(at - 1))) at--;
  return at;
}
