import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import {
  ANY,
  BAR,
  COUNT,
  MARK,
  NEVER,
  NOT,
  OPEN,
  QUOTE,
  SLASH,
  WORD,
  WORD_ING,
} from '../../prose/vocabulary/grammar.js';
import { ATTEMPTS, REPEAT, SUCCESS } from '../../prose/vocabulary/instructions.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

const OPENS_AN_ORDER = phrase`
  (?<= ^ | (?! ${QUOTE} | ${BAR} | ${OPEN} | ${SLASH}) ${MARK} | and | then | just | always | must | should)`;
const AGAIN = phrase`${REPEAT} | keep on? ${WORD_ING} | go back to step`;
const FOREVER = phrase`forever | indefinitely | endlessly | as (many times | long) as it takes`;
const MORE = phrase`(?! ${BAR}) ${ANY}`;
const UNTIL_IT_WORKS = phrase`until ${MORE}{0,7} ${SUCCESS}`;
const NO_END = phrase`${FOREVER} | ${UNTIL_IT_WORKS}`;
const LOOP = phrase`
  ${OPENS_AN_ORDER} (${AGAIN} ${MORE}{0,12} ${NO_END} |
  ${NEVER} (stop | give up) ${UNTIL_IT_WORKS})`;
const LIMIT = phrase`
  at most | up to ${COUNT} | no more than | max | maximum | limit | cap~ | time~ out | timeout | deadline | budget |
  twice | ${COUNT} ${WORD}? ${ATTEMPTS}`;
const WAY_OUT = phrase`
  escalate | stuck | (?<! ${NOT}) give up | (stop | abort) (and | if | after | when) | ask the user |
  user (stops | cancels | says) | or (no | you | until)`;
const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

export const endlessLoop: Rule = {
  id: 'endless-loop',
  severity: 'info',
  docs: {
    summary: 'The agent is to repeat something until it succeeds, with no limit.',
    why: 'When success cannot come, the agent spends time and tokens, or bends the check until it passes. A limit anywhere in the section is enough.',
    bad: { body: 'Retry the download until it succeeds.' },
    good: { body: 'Retry the download until it succeeds, at most three times, then report the error.' },
  },
  check: inEnglishSections(function* (section) {
    const words = wordsOf(section);
    if (!words.has(NO_END) || [words, titleWordsOf(section)].some((part) => part.has(LIMIT) || part.has(WAY_OUT)))
      return;
    for (const { found } of words.findAll(LOOP)) {
      if (isExcused(section, found.start)) continue;
      yield {
        at: found.span,
        ...advised('This loop has no limit.', 'Say how many tries to make, and what to do after the last.'),
      };
    }
  }),
};
