import { matchSpan, type Span } from './span.js';

/**
 * A template tag that builds a regular expression from named parts, each of which becomes one group. Line ends and
 * the indentation after them are dropped, so that a long pattern can be laid out.
 */
export function pattern(flags = ''): (text: TemplateStringsArray, ...parts: readonly RegExp[]) => RegExp {
  return ({ raw }, ...parts) => {
    const pieces = raw.map(
      (piece, i) => piece.replace(/\n */g, '') + (parts[i] ? `(?:${sourceOf(parts[i], flags)})` : ''),
    );
    return new RegExp(pieces.join(''), flags);
  };
}

/** Matches what any of the parts does. */
export function anyOf(parts: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(parts.map((part) => sourceOf(part, flags)).join('|'), flags);
}

/** A part loses its own flags, so one that counts on them would silently match less. */
function sourceOf(part: RegExp, flags: string): string {
  if (part.ignoreCase && !flags.includes('i')) throw new Error(`${part} ignores letter case, but the whole does not.`);
  return part.source;
}

/** Matches any of the texts, as written. */
export function anyText(texts: readonly string[]): RegExp {
  return new RegExp(texts.map(literally).join('|'));
}

/** In any letter case; the parts are in lower case. */
export function includesAny(text: string, parts: readonly string[]): boolean {
  const lower = text.toLowerCase();
  return parts.some((part) => lower.includes(part));
}

/** The source of a pattern that matches just this text. */
export function literally(text: string): string {
  return text.replace(/[$(-+.?[-^{|}]/g, '\\$&');
}

/** The matches of a global pattern. `matchAll` copies the pattern on each call, which takes longer than most searches. */
export function* matchesOf(text: string, global: RegExp): Generator<RegExpExecArray> {
  for (let from = 0; ;) {
    global.lastIndex = from;
    const match = global.exec(text);
    if (!match) return;
    from = global.lastIndex + (match[0] ? 0 : 1);
    global.lastIndex = 0;
    yield match;
  }
}

/** How often a global pattern matches. It must hold a character. */
export function countIn(text: string, global: RegExp): number {
  let count = 0;
  for (global.lastIndex = 0; global.test(text);) count++;
  return count;
}

/** Where the matches of a global pattern stand. */
export function spansOf(text: string, global: RegExp): Span[] {
  return Array.from(matchesOf(text, global), (match) => matchSpan(match));
}
