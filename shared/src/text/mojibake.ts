// UTF-8 that was read as Windows-1252 or Latin-1, and saved again.
import { composed } from './accents.js';
import { matchesOf, pattern } from './pattern.js';
import { matchSpan, type Span } from './span.js';

/** What Windows-1252 shows for the bytes from 0x80 to 0x9F. */
const HIGH_BYTES = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const TAIL = new RegExp(`[\\x80-\\xBF${HIGH_BYTES}]`);
// The last byte of a closing quotation mark has no character, and is often lost.
const RUN = pattern('g')`(?:[Â-ß]${TAIL}|[à-ï]${TAIL}{2}|ð${TAIL}{3}){1,2000}|â€`;
/** Real words end like this too: „Fuß“, «IRMÃ», “café…”. */
const CLOSING_MARKS = /^.[\xA0\xAD‘’“”«»‹›…–—®™·²³¹]+$/;

export interface Mojibake extends Span {
  /** Absent where a byte was lost. */
  readonly meant: string | undefined;
}

export function* mojibakeIn(text: string): Generator<Mojibake, void> {
  if (composed(text) === text) return yield* inComposed(text);
  // The patterns are of whole letters, so each offset among those is led back to the text as it was saved.
  const offsets: number[] = [];
  const whole = text.replace(/\P{M}\p{M}{0,8}|\p{M}/gu, (written: string, offset: number) => {
    const letter = written.normalize();
    for (let i = 0; i < letter.length; i++) offsets.push(offset);
    return letter;
  });
  for (const { start, end, meant } of inComposed(whole))
    yield { start: offsets[start] ?? 0, end: offsets[end] ?? text.length, meant };
}

function* inComposed(text: string): Generator<Mojibake, void> {
  for (const match of matchesOf(text, RUN)) {
    const [run] = match;
    if (!isUnlikeWords(run, text[match.index - 1] ?? '')) continue;
    const meant = Buffer.from(Array.from(run, byteOf)).toString();
    yield { ...matchSpan(match), meant: meant.includes('\uFFFD') ? undefined : meant };
  }
}

function isUnlikeWords(run: string, before: string): boolean {
  if (/^[ÂÃ]/.test(run)) return !(/\p{Lu}/u.test(before) && CLOSING_MARKS.test(run));
  if (/^[ÄÅ].$/.test(run)) return /\p{Ll}/u.test(before);
  return /^[âïð]/.test(run) || (run.length > 3 && !run.startsWith('×'));
}

function byteOf(character: string): number {
  const index = HIGH_BYTES.indexOf(character);
  return index < 0 ? character.charCodeAt(0) : 0x80 + index;
}
