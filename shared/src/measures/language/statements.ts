import type { CodeBlock, Section } from '../../markdown/types.js';
import { composed } from '../../text/accents.js';
import { memoize } from '../../text/memo.js';
import { slice, type Span } from '../../text/span.js';
import { isPlainlyEnglish } from '../../prose/language.js';
import { isKeywordList, isStuffed } from './padding.js';
import { CODE_MARK } from '../../prose/plain.js';
import { phrase } from '../../prose/phrase.js';
import type { Words } from '../../prose/words.js';
import { ARROW, CROSS, DASH, MARK, NEVER, QUOTE, WORD } from '../../prose/vocabulary/grammar.js';
import { sentencesOf, wordsIn, wordsOf, type Sentence } from '../../prose/sentences.js';
import { translatedCuesIn } from './translated-cues.js';
import type { Cue } from '../../prose/vocabulary/cues.js';
import { wordingOf, type Wording } from '../../prose/wording.js';

/** One sentence, table row or code block, weighed. The span is relative to the section. */
export interface Statement extends Span {
  /** `topic`: a list item that names a subject and says nothing of it. `padding`: a keyword list, a blank to fill in. */
  readonly kind: 'sentence' | 'step' | 'row' | 'code' | 'topic' | 'padding';
  /** Equal for statements with the same words, whatever their order, case and numbering. */
  readonly key: number;
  /** For code, what its lines are worth in words. */
  readonly words: number;
  readonly cues: readonly Cue[];
  readonly filler: Wording['filler'];
  /** It names a command, a path or a figure. */
  readonly specific: boolean;
  /** It opens a list item or is a table row. */
  readonly listed: boolean;
}

const WORDS_PER_CODE_LINE = 4;
const FEWEST_WORDS = 5;
const CODE_PUNCTUATION = /[=(){}/"$<>|]/;
const BLANK = phrase`(todo | tbd) : | lorem ipsum`;
const FIGURE = /\d[\d.]{0,8} ?(?:%|[a-z°]{1,8}\b)|[<>≤≥=] ?\d/;
const QUOTATION = /["“][^"“”]{1,300}(?:["”]|$)/g;
const OCCASION_LABEL = phrase`when : | when not? to use`;
// "Do not retry" forbids; "retries do not help" describes.
const COMMANDING_BAN = phrase`
  (^ | ${MARK} | and | but | so | then | please | must | should | also) (${NEVER} | avoid) |
  (must | should) not | mustn't | shouldn't | forbidden | not allowed | under no`;
const CROSS_MARK = phrase`^ ${CROSS}`;
// "Do not retry: the charge has already gone through" gives its reason without a word for it.
const EXPLANATION = phrase`(${DASH} | ${ARROW} | : | ;) (${MARK}{0,2} ${WORD}){3}`;

/** In the order of the text. */
export const statementsOf = memoize((section: Section): readonly Statement[] => {
  const prose = sentencesOf(section).flatMap((sentence) => proseStatement(sentence, section) ?? []);
  const code = section.blocks.flatMap((block) => (block.kind === 'code' ? codeStatement(block, section) : []));
  return code.length > 0 ? [...prose, ...code].sort((a, b) => a.start - b.start) : prose;
});

function proseStatement(sentence: Sentence, section: Section): Statement | undefined {
  const { start, end, block } = sentence;
  const prose = composed(sentence.prose);
  const tokens = wordsOf(section).within(sentence);
  const wording = wordingOf(tokens);
  const hasCode = prose.includes(CODE_MARK);
  const marker = block.kind === 'paragraph' && start === block.start ? block.marker : undefined;
  const isRow = prose.startsWith('|');
  const specific = hasCode || FIGURE.test(prose);
  const cues = cuesOf(wording, tokens, section);
  const words = wording.words + (hasCode ? 1 : 0);
  const isWhole = words >= (cues.length > 0 || specific || isRow ? 3 : FEWEST_WORDS);
  const isLeadIn = wording.subjects.length === 0 && /:[*_]{0,2}$/.test(prose);
  const isHeaderRow = isRow && start === block.start;
  if (isLeadIn || isHeaderRow || (!isWhole && !marker)) return undefined;

  const form = isRow ? 'row' : marker && marker.length > 1 ? 'step' : 'sentence';
  const isPadding =
    tokens.has(BLANK) ||
    prose.includes('[TODO') ||
    isStuffed(wording, cues, specific) ||
    (!hasCode && !isRow && isKeywordList(prose, tokens, wording));
  const kind = !isWhole ? 'topic' : isPadding ? 'padding' : form;
  // "Do not use this skill for…" draws a boundary.
  const filler = cues.includes('ban') ? undefined : wording.filler;
  const listed = isRow || marker !== undefined;
  return { start, end, kind, key: keyOf(section.text, sentence), words, cues, filler, specific, listed };
}

/** The cues that the author gives in their own voice. */
function cuesOf(wording: Wording, tokens: Words, section: Section): readonly Cue[] {
  const mayBeTranslated = !isPlainlyEnglish(section);
  if (wording.cues.length === 0 && !mayBeTranslated && !tokens.has(CROSS_MARK)) return wording.cues;
  const own = tokens.has(QUOTE) ? wordsIn(tokens.prose.replace(QUOTATION, '""')) : tokens;
  const cues = new Set((own === tokens ? wording : wordingOf(own)).cues);
  if (cues.has('condition') && own.has(OCCASION_LABEL)) cues.delete('condition');
  if (cues.has('ban') && !own.has(COMMANDING_BAN)) cues.delete('ban');
  if (mayBeTranslated) for (const cue of translatedCuesIn(own.prose)) cues.add(cue);
  if (own.has(CROSS_MARK)) cues.add('ban');
  if (cues.has('ban') && own.has(EXPLANATION)) cues.add('reason');
  return [...cues];
}

function codeStatement({ start, end, content }: CodeBlock, { text }: Section): Statement {
  const source = slice(text, content);
  const lines = new Set(source.split('\n').map((line) => line.trim()));
  lines.delete('');
  const isWordList = !CODE_PUNCTUATION.test(source) && isStuffed(wordingOf(wordsIn(source)), [], true);
  const kind = isWordList || !/[^\s.#/]/.test(source) ? 'padding' : 'code';
  const words = lines.size * WORDS_PER_CODE_LINE;
  return {
    start,
    end,
    kind,
    key: keyOf(text, content),
    words,
    cues: [],
    filler: undefined,
    specific: true,
    listed: false,
  };
}

/** The sum of a hash of each run of letters. */
function keyOf(text: string, { start, end }: Span): number {
  let key = 0;
  let word = 0;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 0;
    const lower = code | 0x20;
    if (code > 0xbf || (lower >= 0x61 && lower <= 0x7a)) word = Math.imul(word ^ lower, 0x01000193) ^ (word >>> 15);
    else {
      key = (key + word) | 0;
      word = 0;
    }
  }
  // Thirty bits fit a small integer, which is the cheapest key for a Map.
  return key >>> 2;
}
