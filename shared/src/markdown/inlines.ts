import type { Span } from '../text/span.js';
import { TAG } from './html.js';
import type { CodeSpan, Link } from './types.js';

export interface InlineScan {
  readonly codeSpans: CodeSpan[];
  readonly links: Link[];
  readonly tags: Span[];
  /** False where the text has syntax that only the reference parser reads in full. */
  isExact: boolean;
}

interface Bracket {
  readonly start: number;
  readonly isImage: boolean;
  readonly linksBefore: number;
}

const SPECIAL = /[\\`<[\]]/g;
const BACKTICKS = /`+/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/;
const SCHEME_LINK = String.raw`[A-Za-z][A-Za-z0-9+.-]{1,31}:[^\0- <>\x7F]*`;
const DOMAIN_LABEL = '[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?';
const EMAIL = String.raw`[\w.#$%&'*+/=?^\x60{|}~-]+@${DOMAIN_LABEL}(?:\.${DOMAIN_LABEL}){0,16}`;
const AUTOLINK = new RegExp(`<(?:${SCHEME_LINK}|(${EMAIL}))>`, 'y');
const URL_PART = String.raw`[^\0- \x7F()\\]*`;
const BARE_URL = String.raw`(?!<)${URL_PART}(?:\(${URL_PART}\)${URL_PART}){0,8}`;
const TITLE = String.raw`"[^"\\\n]*"|'[^'\\\n]*'`;
const DESTINATION = new RegExp(String.raw`\((?:<([^<>\n\\]*)>|(${BARE_URL}))(?: +(?:${TITLE}))?\)`, 'y');
const CHARACTER_REFERENCE = /&#?\w{1,32};/;
const DEFINITION = /^\[(?:[^\]\\]|\\[^]){1,999}\]:/;

/** The code spans, links and tags in runs of text, in linear time. */
export function scanInlines(text: string, runs: readonly Span[]): InlineScan {
  const found: InlineScan = { codeSpans: [], links: [], tags: [], isExact: true };
  for (const { start, end } of runs) new InlineScanner(text.slice(start, end), start, found).scan();
  return found;
}

/** What lies between the backticks, on one line, without the one space of padding that it may have at each end. */
export function codeSpanValue(inner: string): string {
  const line = inner.includes('\n') ? inner.replace(/\n[ \t>]*/g, ' ') : inner;
  return line.startsWith(' ') && line.endsWith(' ') && line.trim() ? line.slice(1, -1) : line;
}

class InlineScanner {
  private readonly brackets: Bracket[] = [];
  /** A link holds no other, so brackets that opened before the last link can only be images. */
  private lastLinkStart = -1;
  /** Where each length of backticks last occurs; known once a search has reached the end. */
  private lastBackticks: Map<number, number> | undefined;
  private hasCommentEnd = true;
  private escaped = -1;

  constructor(
    private readonly text: string,
    private readonly base: number,
    private readonly found: InlineScan,
  ) {}

  scan(): void {
    if (DEFINITION.test(this.text)) this.found.isExact = false;
    SPECIAL.lastIndex = 0;
    while (SPECIAL.test(this.text)) SPECIAL.lastIndex = this.read(SPECIAL.lastIndex - 1);
  }

  /** Like each method that it calls, gives the offset at which to go on. */
  private read(at: number): number {
    const { text } = this;
    if (text[at] === '`') return this.readBackticks(at);
    if (text[at] === '<') return this.readAngle(at);
    if (text[at] === ']') return this.readDestination(at);
    if (text[at] === '[') {
      const isImage = text[at - 1] === '!' && this.escaped !== at - 1;
      this.brackets.push({ start: isImage ? at - 1 : at, isImage, linksBefore: this.found.links.length });
    } else if (PUNCTUATION.test(text.charAt(at + 1))) return (this.escaped = at + 1) + 1;
    return at + 1;
  }

  private readBackticks(start: number): number {
    const { text, base } = this;
    let inner = start;
    while (text[inner] === '`') inner++;
    const length = inner - start;
    if (this.lastBackticks && (this.lastBackticks.get(length) ?? -1) < inner) return inner;
    let seen: Map<number, number> | undefined;
    BACKTICKS.lastIndex = inner;
    for (let run = BACKTICKS.exec(text); run; run = BACKTICKS.exec(text)) {
      if (run[0].length === length) {
        const value = codeSpanValue(text.slice(inner, run.index));
        this.found.codeSpans.push({ start: base + start, end: base + BACKTICKS.lastIndex, value });
        return BACKTICKS.lastIndex;
      }
      (seen ??= new Map()).set(run[0].length, run.index);
    }
    this.lastBackticks = seen ?? new Map();
    return inner;
  }

  private readAngle(start: number): number {
    const { text, base, found } = this;
    AUTOLINK.lastIndex = TAG.lastIndex = start;
    const autolink = AUTOLINK.exec(text);
    if (autolink) {
      const end = AUTOLINK.lastIndex;
      const url = (autolink[1] ? 'mailto:' : '') + text.slice(start + 1, end - 1);
      const urlAt = { start: base + start + 1, end: base + end - 1 };
      found.links.push({ kind: 'link', start: base + start, end: base + end, url, urlAt });
      return end;
    }
    const end = TAG.test(text) ? TAG.lastIndex : this.endOfComment(start);
    if (end === undefined) return start + 1;
    // The marks of a quote would be taken for the end of a tag.
    if (text.slice(start, end).includes('\n')) found.isExact = false;
    found.tags.push({ start: base + start, end: base + end });
    return end;
  }

  private endOfComment(start: number): number | undefined {
    const { text } = this;
    if (!text.startsWith('<!--', start)) {
      if (text[start + 1] === '!' || text[start + 1] === '?') this.found.isExact = false;
      return undefined;
    }
    const closing = this.hasCommentEnd ? text.indexOf('-->', start + 2) : -1;
    this.hasCommentEnd = closing >= 0;
    return closing < 0 ? undefined : closing + 3;
  }

  private readDestination(at: number): number {
    const { text, base, found } = this;
    const bracket = this.brackets.pop();
    if (!bracket || text[at + 1] !== '(' || (!bracket.isImage && bracket.start < this.lastLinkStart)) return at + 1;
    DESTINATION.lastIndex = at + 1;
    const [, bracketed, bare] = DESTINATION.exec(text) ?? [];
    const url = bracketed ?? bare;
    if (url === undefined || CHARACTER_REFERENCE.test(url)) found.isExact = false;
    if (url === undefined) return at + 1;

    const start = base + bracket.start;
    const urlStart = base + at + (bracketed === undefined ? 2 : 3);
    const urlAt = { start: urlStart, end: urlStart + url.length };
    if (bracket.isImage) this.dropFrom(start);
    else this.lastLinkStart = bracket.start;
    const kind = bracket.isImage ? 'image' : 'link';
    found.links.splice(bracket.linksBefore, 0, { kind, start, end: base + DESTINATION.lastIndex, url, urlAt });
    return DESTINATION.lastIndex;
  }

  /** The label of an image is plain text. */
  private dropFrom(start: number): void {
    const { codeSpans, links, tags } = this.found;
    for (const spans of [codeSpans, links, tags]) while ((spans.at(-1)?.start ?? -1) >= start) spans.pop();
  }
}
