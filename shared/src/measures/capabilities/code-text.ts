// Python, JavaScript and TypeScript as brackets, names and strings. Unlike a parser it reads a broken script too.
import { anyOf, pattern } from '../../text/pattern.js';
import type { Span } from '../../text/span.js';

export type Language = 'python' | 'javascript';

/** A text, and one as long in which comments are blank and each string is a `"`, blanks and a `"`. */
export interface Code {
  readonly text: string;
  readonly bare: string;
}

const QUOTED = /"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/;
const REGULAR_EXPRESSION = /\/(?<=(?:[(,=:[!&|?;]|return) ?\/)(?:[^/\\\n[]|\\.|\[[^\]\n]{0,200}\]){1,300}\//;
const INERT: Readonly<Record<Language, RegExp>> = {
  python: pattern('g')`#.*|(?:\b[rbfRBF]{1,2})?${anyOf([/"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/, QUOTED])}`,
  javascript: anyOf([/\/\/.*|\/\*[^]*?(?:\*\/|$)|^#!.*/, QUOTED, /`(?:[^`\\]|\\[^])*`?/, REGULAR_EXPRESSION], 'g'),
};
/** No expression is read further. */
const REACH = 1_500;

export function codeOf(text: string, language: Language): Code {
  const bare = text.replace(INERT[language], ({ 0: first, length }) =>
    first === '#' || first === '/' || length < 2 ? ' '.repeat(length) : `"${' '.repeat(length - 2)}"`,
  );
  return { text, bare };
}

/** Where the expression that starts at an offset ends: at one of the marks, or at a bracket that it did not open. */
export function endOfExpression({ bare }: Code, start: number, marks: string): number {
  const limit = Math.min(bare.length, start + REACH);
  for (let at = start, depth = 0; at < limit; at++) {
    const mark = bare.charAt(at);
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark) ? depth-- === 0 : depth === 0 && marks.includes(mark)) return at;
  }
  return limit;
}

/** Those of the call whose bracket is at an offset. */
export function argumentsAt(code: Code, open: number): Span[] {
  const list: Span[] = [];
  for (let end = open; list.length < 12 && (end === open || code.bare[end] === ',');) {
    const start = end + 1;
    end = endOfExpression(code, start, ',');
    if (code.bare.slice(start, end).trim()) list.push({ start, end });
  }
  return list;
}

/** The expression whose method is called at the dot. */
export function receiverAt({ bare }: Code, dot: number): Span {
  let start = dot;
  for (let depth = 0; start > Math.max(0, dot - REACH); start--) {
    const mark = bare.charAt(start - 1);
    if (')]'.includes(mark)) depth++;
    else if ('(['.includes(mark) ? depth-- === 0 : depth === 0 && !/[\w.$]/.test(mark)) break;
  }
  return { start, end: dot };
}
