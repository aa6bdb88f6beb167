// Python's tokens, which are the same in every version but for what an f-string may hold. The parsers on npm reject
// valid code or weigh megabytes, and take several times as long.
import { anyOf } from '../../../text/pattern.js';
import type { Span } from '../../../text/span.js';
import type { SyntaxFault } from '../types.js';

export interface Token extends Span {
  readonly kind: 'name' | 'number' | 'string' | 'mark';
  readonly text: string;
  /** The brackets around it. A bracket is outside its own pair. */
  readonly depth: number;
}

/** A logical line, without its comments. */
export interface Line {
  readonly indent: number;
  readonly tokens: readonly [Token, ...Token[]];
}

const GAP = /(?:[ \t\f]+|\\\n|#[^\n]*)*/y;
const QUOTE = /(?:[rR][bBfFtT]?|[bBfFtT][rR]?|[uU])?(?:"""|'''|"|')/y;
const NAME = /[A-Za-z_\u00AA-\u1FFF\u2070-\u2FFF\u3005-\uFF00\uFF10-\uFFFF][\w\u00AA-\u1FFF\u2070-\uFFFF]*/y;
const NUMBER = anyOf([/0[xXoObB][\da-fA-F_]+/, /(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][-+]?\d[\d_]*)?[jJ]?/], 'y');
const MARK = /[()[\]{},;~]|\.\.\.|\.|->|!=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=:])=?/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const PLAIN_STRING = /^[rRuU]?(["'])([^"'\\]*)\1$/;

export function logicalLinesOf(text: string): Line[] | SyntaxFault {
  const lines: Line[] = [];
  const open: Token[] = [];
  let tokens: [Token, ...Token[]] | undefined;
  let lineStart = 0;
  for (let start = endOf(GAP, text, 0); start < text.length; start = endOf(GAP, text, start)) {
    if (text[start] === '\n') {
      lineStart = ++start;
      if (open.length === 0) tokens = undefined;
      continue;
    }
    const token = tokenAt(text, start, open.length);
    if ('cause' in token) return token;
    if (token.kind === 'mark' && token.text in CLOSERS) open.push(token);
    else if (token.depth < open.length || token.depth < 0) {
      const opener = open.pop();
      if (!opener) return { at: token, cause: `this "${token.text}" closes nothing` };
      if (CLOSERS[opener.text] !== token.text)
        return { at: opener, cause: `this "${opener.text}" is closed by "${token.text}"` };
    }
    if (tokens) tokens.push(token);
    else lines.push({ indent: widthOf(text.slice(lineStart, start)), tokens: (tokens = [token]) });
    start = token.end;
  }
  const unclosed = open.at(-1);
  return unclosed ? { at: unclosed, cause: `this "${unclosed.text}" is never closed` } : lines;
}

/** Of a string that has no escapes and nothing filled in. */
export function valueOf(token: Token | undefined): string | undefined {
  return token?.kind === 'string' ? PLAIN_STRING.exec(token.text)?.[2] : undefined;
}

/** The arguments of the call whose bracket is at `index`. */
export function argumentsAt(tokens: readonly Token[], index: number): Token[][] {
  const depth = (tokens[index]?.depth ?? 0) + 1;
  const list: Token[][] = [[]];
  for (let token = tokens[++index]; token && token.depth >= depth; token = tokens[++index]) {
    if (token.depth === depth && token.text === ',') list.push([]);
    else list.at(-1)?.push(token);
  }
  return list.filter((argument) => argument.length > 0);
}

function tokenAt(text: string, start: number, depth: number): Token | SyntaxFault {
  const made = (kind: Token['kind'], end: number): Token => ({ kind, start, end, text: text.slice(start, end), depth });
  if (')]}'.includes(text.charAt(start))) return { ...made('mark', start + 1), depth: depth - 1 };
  let end = endOf(QUOTE, text, start);
  if (end > 0) {
    const close = endOfString(text, start, end);
    return close > 0 ? made('string', close) : { at: { start, end }, cause: 'this string is never closed' };
  }
  if ((end = endOf(NAME, text, start)) > 0) return made('name', end);
  if ((end = endOf(NUMBER, text, start)) > 0) return made('number', end);
  if ((end = endOf(MARK, text, start)) > 0) return made('mark', end);
  const code = text.charCodeAt(start).toString(16).toUpperCase().padStart(4, '0');
  const character = /[!-~]/.test(text.charAt(start)) ? `"${text.charAt(start)}"` : `the character U+${code}`;
  return { at: { start, end: start + 1 }, cause: `${character} cannot stand here` };
}

/** Like the functions below, it gives -1 where there is no end. */
function endOf(sticky: RegExp, text: string, start: number): number {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

function endOfString(text: string, start: number, content: number): number {
  const opening = text.slice(start, content);
  const quote = opening.slice(opening.search(/["']/));
  const hasFields = /[ft]/i.test(opening);
  for (let at = content; at > 0 && at < text.length;) {
    const character = text[at];
    if (character === quote[0] && text.startsWith(quote, at)) return at + quote.length;
    if (character === '\n' && quote.length === 1) break;
    if (character === '\\') at += text[at + 1] === '{' ? 1 : 2;
    else if (hasFields && character === '{') at = text[at + 1] === '{' ? at + 2 : endOfField(text, at + 1);
    else at++;
  }
  return -1;
}

/** Since Python 3.12 a field may hold any expression, with the string's own quotes. */
function endOfField(text: string, start: number): number {
  let depth = 0;
  let isFormat = false;
  for (let at = start; at > 0 && at < text.length;) {
    const character = text.charAt(at);
    const content = isFormat ? -1 : endOf(QUOTE, text, at);
    if (character === '}' && depth === 0) return at + 1;
    if (isFormat) at = character === '{' ? endOfField(text, at + 1) : at + 1;
    else if (content > 0) at = endOfString(text, at, content);
    else if (character === '#') at = text.indexOf('\n', at);
    else {
      depth += character in CLOSERS ? 1 : ')]}'.includes(character) ? -1 : 0;
      isFormat = character === ':' && depth === 0;
      at = Math.max(at + 1, endOf(NAME, text, at));
    }
  }
  return -1;
}

function widthOf(indentation: string): number {
  let width = 0;
  for (const space of indentation) width = space === '\t' ? width + 8 - (width % 8) : space === ' ' ? width + 1 : 0;
  return width;
}
