// Checks that what a model cites is there.
import type { Skill } from '../skill/skill.js';
import type { Span } from '../text/span.js';
import type { Citation } from './judgment.js';
import type { Material } from './material.js';

/** What models get wrong in an honest copy: wrapping, emphasis and the shape of quotation marks. */
const UNIMPORTANT = /[\s*_`"'‘’“”]/;
/** Anything shorter is in every text, and so is evidence of nothing. */
const SAYS_SOMETHING = /(?:[\p{L}\p{N}][^\p{L}\p{N}]{0,8}){4}/u;
const ELLIPSIS_AT_EDGE = /^(?:\.{3}|…)|(?:\.{3}|…)$/g;

/** The passage as the skill has it, or the bundled file that is named. Nothing when it is neither. */
export function verifyQuote(given: string, skill: Skill, material: readonly Material[]): Citation | undefined {
  const quote = given.trim().replace(ELLIPSIS_AT_EDGE, '').trim();
  if (!SAYS_SOMETHING.test(quote)) return undefined;
  for (const find of [findExactly, findLoosely])
    for (const { file, text } of material) {
      const at = find(text, quote);
      if (at) return { file, quote: text.slice(at.start, at.end) };
    }
  const file = quote.replace(/^\.\//, '');
  return skill.bundle?.files.has(file) ? { file, quote: '' } : undefined;
}

export function findExactly(text: string, quote: string): Span | undefined {
  const start = text.indexOf(quote);
  return start < 0 ? undefined : { start, end: start + quote.length };
}

function findLoosely(text: string, quote: string): Span | undefined {
  const { letters, offsets } = folded(text);
  const at = findExactly(letters, folded(quote).letters);
  return at && { start: offsets[at.start] ?? 0, end: (offsets[at.end - 1] ?? 0) + 1 };
}

/** The text without what is unimportant, and where in the text each character of that comes from. */
function folded(text: string): { letters: string; offsets: number[] } {
  let letters = '';
  const offsets: number[] = [];
  for (let i = 0; i < text.length; i++) {
    if (UNIMPORTANT.test(text.charAt(i))) continue;
    letters += text.charAt(i).normalize('NFD');
    while (offsets.length < letters.length) offsets.push(i);
  }
  return { letters, offsets };
}
