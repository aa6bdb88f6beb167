import { composed } from '../../text/accents.js';
import { CUE_PHRASES, CUES, EMPTY_WORDS, FILLER_PHRASES, FUNCTION_WORDS, type Cue, type Filler } from './vocabulary.js';

/** What a word or phrase is to a reader. A word that is none of these names a subject. */
interface Term {
  readonly cues: Cue[];
  filler?: Filler;
  role?: 'function' | 'empty';
  /** The phrases that go on from here, by their next word. */
  next?: Map<string, Term>;
}

export interface Wording {
  readonly words: number;
  /** The words that name a subject, in lower case. */
  readonly subjects: readonly string[];
  readonly functionWords: number;
  /** How many times a cue or a piece of jargon occurs. */
  readonly buzzwords: number;
  readonly cues: readonly Cue[];
  /** The first filler phrase. */
  readonly filler: { readonly kind: Filler; readonly phrase: string } | undefined;
}

// Scripts without spaces are cut into pieces of about a word's worth.
const UNSPACED_WORD = String.raw`[\u3400-\u9FFF]{1,2}|[\u3040-\u30FF\u0E00-\u0E7F]{1,4}`;
const LETTER = String.raw`a-z\u00C0-\u0DFF\u1100-\u11FF\u1E00-\u1FFF\uAC00-\uD7AF`;
const WORD = new RegExp(String.raw`e\.g|[${LETTER}][${LETTER}\d]*(?:['-][${LETTER}\d]+){0,4}|${UNSPACED_WORD}`, 'g');

/** Reads a sentence in one pass, with one look-up for most words. */
export function wordingOf(text: string): Wording {
  const words = composed(text.toLowerCase()).match(WORD) ?? [];
  const subjects: string[] = [];
  const cues: Cue[] = [];
  let filler: Wording['filler'];
  let functionWords = 0;
  let buzzwords = 0;
  for (let at = 0; at < words.length;) {
    const { term, length } = longestTerm(words, at);
    if (!term) subjects.push(words[at] ?? '');
    else if (term.role === 'function') functionWords++;
    else buzzwords++;
    if (term?.filler) filler ??= { kind: term.filler, phrase: words.slice(at, at + length).join(' ') };
    if (term) for (const cue of term.cues) if (!cues.includes(cue)) cues.push(cue);
    at += length;
  }
  return { words: words.length, subjects, functionWords, buzzwords, cues, filler };
}

interface Match {
  readonly term: Term | undefined;
  /** In words. */
  readonly length: number;
}

const NO_TERM: Match = { term: undefined, length: 1 };

function longestTerm(words: readonly string[], from: number): Match {
  let found = NO_TERM;
  let choices: Term['next'] = (lexicon ??= buildLexicon());
  for (let at = from; choices && at < words.length; at++) {
    const term: Term | undefined = choices.get(words[at] ?? '');
    if (term && (term.role || term.filler || term.cues.length > 0)) found = { term, length: at - from + 1 };
    choices = term?.next;
  }
  return found;
}

let lexicon: Term['next'];

function buildLexicon(): Term['next'] {
  const root: Term = { cues: [] };
  const termsFor = (phrases: string): Term[] =>
    phrases.split('|').map((phrase) => phrase.split(' ').reduce(grow, root));
  for (const cue of CUES) for (const term of termsFor(CUE_PHRASES[cue])) term.cues.push(cue);
  for (const [kind, phrases] of Object.entries(FILLER_PHRASES))
    for (const term of termsFor(phrases)) term.filler = kind as Filler;
  for (const term of termsFor(FUNCTION_WORDS)) term.role = 'function';
  for (const term of termsFor(EMPTY_WORDS)) term.role = 'empty';
  return root.next;
}

function grow(term: Term, word: string): Term {
  const next = term.next?.get(word) ?? { cues: [] };
  (term.next ??= new Map()).set(word, next);
  return next;
}
