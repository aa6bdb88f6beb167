// The paths that a text names from the root of its plugin.
import type { Span } from '../text/span.js';

export interface RootPath {
  /** The path alone, without the variable and its slash. */
  readonly at: Span;
  readonly path: string;
}

const ROOT = /(["'`]?)\$(?:\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT)(\\?["'])?\//g;
const NAME = /[\p{L}\p{N}_.@+/-]*/uy;
/** What goes on with a glob, a placeholder, a variable or an escaped space. */
const GOES_ON = /[<{[$%…=~#]|\*(?!\*(?:[\s,:;)]|\.?$|\.\s))|\?[\w.]|\\[ $_*]|["'][$\w*]|\(\w/y;
const STANDS_FOR_ANY =
  /\.{3}|(?:^|\/)(?:path(?:$|\/to\/)|(?:my|your)-|(?:script|file)-name\.)|(?:^|[/_-])(?:X{1,4}|Y|N{1,4}|NAME|xxx|foo)(?:$|[/._-])|YYYY/;
/** Only pages are named in capitals. */
const IN_CAPITALS = /(?:^|\/)[A-Z][A-Z_-]+\.(?:py|sh|[cm]?[jt]s)$/;
/** The rest of a quoted name with spaces in it, up to its extension. */
const SPACED = /(?: [\p{L}\p{N}_][\p{L}\p{N}_-]*){1,3}[\p{L}\p{N}_./-]*\.\w+(?=\\?["'])/uy;

export function rootPathsIn(text: string): RootPath[] {
  if (!text.includes('CLAUDE_PLUGIN_ROOT')) return [];
  return [...text.matchAll(ROOT)].flatMap(({ 0: variable, 1: opening, 2: closing, index }) => {
    return literalPathAt(text, index + variable.length, Boolean(opening) && !closing) ?? [];
  });
}

/** The path that starts at an offset, unless it is a pattern or a stand-in. */
export function literalPathAt(text: string, start: number, isInQuotes: boolean): RootPath | undefined {
  const written = matchAt(NAME, text, start);
  const end = start + written.length;
  if (matchAt(GOES_ON, text, end) || STANDS_FOR_ANY.test(written) || IN_CAPITALS.test(written)) return undefined;
  // A space in quotes may belong to the name or come before an argument.
  if (isInQuotes && !/\.\w+$/.test(written) && matchAt(SPACED, text, end)) return undefined;
  const path = written.replace(/(?<![./])\.$|(?<=\w\/)\.$/, '');
  return /[^./]/.test(path) ? { at: { start, end: start + path.length }, path } : undefined;
}

function matchAt(sticky: RegExp, text: string, offset: number): string {
  sticky.lastIndex = offset;
  return sticky.exec(text)?.[0] ?? '';
}
