// Short patterns over tokens. A word class is a phrase too, and so one phrase can be part of another.
import { announce, knownCodeOf, vocabularySize } from './symbols.js';

/** The words, and the operators between them. */
const PIECE = /\(\?(?:<\w+>|<?[=!])|[(|)?^$,:;]|\{\d+(?:,\d+)?\}|(?<word>[^\s(|)?^$,:;{]+)/g;

export class Phrase {
  private written: string | undefined;
  private compiled: Partial<Record<string, RegExp>> = {};

  constructor(private readonly write: () => string) {}

  /** As a regular expression over symbols. */
  get source(): string {
    return (this.written ??= this.write());
  }

  expression(flags: 'm' | 'gm' | 'gmd'): RegExp {
    return (this.compiled[flags] ??= new RegExp(this.source, flags));
  }
}

/**
 * A template tag for a pattern whose atoms are whole words, in lower case, and other phrases:
 * phrase`^ ${NEVER} (tell | inform) the? user~`.
 *
 * `word~` is any form of it: -s, -ed or -ing. `,`, `:` and `;` stand for themselves. `^` and `$` are the ends of a
 * sentence, or of the part of it that is searched. `|`, `( )`, `?`, `(?<name> )` and the four lookarounds are as in a
 * regular expression, and `{0,3}` repeats as seldom as it can. Nothing repeats without a bound, so a search is linear.
 */
export function phrase(texts: readonly string[], ...parts: readonly Phrase[]): Phrase {
  announce(() => texts.flatMap((text) => Array.from(text.matchAll(PIECE), (piece) => formsOf(piece[1])).flat()));
  return new Phrase(() => {
    vocabularySize();
    return texts.map((text, i) => translated(text) + (parts[i] ? `(?:${parts[i].source})` : '')).join('');
  });
}

/** A class of single tokens, from what stands between the brackets of a character class. */
export function oneOf(symbols: string): Phrase {
  return new Phrase(() => `[${symbols}]`);
}

function translated(text: string): string {
  return Array.from(text.matchAll(PIECE), ([piece, word]) => {
    if (word) return `[${String.fromCharCode(...formsOf(word).map((form) => knownCodeOf(form) ?? 0))}]`;
    return piece === '(' ? '(?:' : piece.startsWith('{') ? `${piece}?` : piece;
  }).join('');
}

/** It makes too many, such as "runing", which does no harm. An irregular form is listed as a word of its own. */
function formsOf(word: string | undefined): string[] {
  if (!word?.endsWith('~')) return word ? [word] : [];
  const base = word.slice(0, -1);
  const stem = base.slice(0, -1);
  if (base.endsWith('e')) return [base, `${base}s`, `${base}d`, `${stem}ing`];
  if (/[^aeiou]y$/.test(base)) return [base, `${stem}ies`, `${stem}ied`, `${base}ing`];
  const doubled = /[^aeiou][aeiou][bdgmnprt]$/.test(base) ? [`${base}${base.at(-1)}`] : [];
  const plural = /(?:[osxz]|[cs]h)$/.test(base) ? `${base}es` : `${base}s`;
  return [base, plural, ...[base, ...doubled].flatMap((each) => [`${each}ed`, `${each}ing`])];
}
