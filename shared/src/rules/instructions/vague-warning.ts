import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { sentencesOf, wordsOf, type Sentence } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { BECAUSE, DASH, MARK, NEVER, NUMBER, OPEN, QUOTE, WORD } from '../../prose/vocabulary/grammar.js';
import { CAREFUL, PROPERLY, TROUBLE, VERY } from '../../prose/vocabulary/instructions.js';
import { indexStartingBy } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

const CAUTION = phrase`
  be ${VERY}? ${CAREFUL} | (use | exercise) ${VERY}? caution | take ${VERY}? care (?! of) | pay ${VERY}? attention |
  (proceed | use | handle | tread) ${WORD}{0,3} (with (care | caution) | carefully)`;
const WISH = phrase`
  (avoid | watch out for | beware of | be aware of | consider | ${NEVER} make) ${TROUBLE} $ |
  handle ${TROUBLE} ${PROPERLY} $`;
const HEDGE = phrase`(can | may | might) (be (tricky | problematic | dangerous | risky) | cause ${TROUBLE}) $`;
const VAGUE = phrase`${CAUTION} | ${WISH} | ${HEDGE}`;
const OPENS_AN_ORDER = phrase`(^ ${MARK}{0,3} | : | , | please | always | should | must | but) $`;
const SPECIFIC = phrase`
  ${BECAUSE} | otherwise | instead | so | not to | to ${WORD} the | that | if | as (it | they | this) | or (it | the |
  you) | e.g | : | ; | ${OPEN} | ${DASH} | ${NUMBER} | ${QUOTE}`;
const isExcused = excusedBy('quoted');
const MOST_WORDS = 14;

export const vagueWarning: Rule = {
  id: 'vague-warning',
  severity: 'hint',
  docs: {
    summary: 'A warning says neither what goes wrong nor how to prevent it.',
    why: 'An agent is as careful as it knows how to be already. Only the specific failure and its remedy change what it does.',
    bad: { body: 'Be careful with time zones.' },
    good: { body: 'Tables are in UTC: add an hour in summer, or the window is missed.' },
    source: 'skill-judge, "The Vague Warning"',
  },
  check: inEnglishSections(function* (section) {
    for (const { found, before, after } of wordsOf(section).findAll(VAGUE)) {
      const index = indexStartingBy(sentencesOf(section), found.start);
      const [sentence, next] = sentencesOf(section).slice(index, index + 2);
      if (!sentence || sentence.prose.startsWith('|') || sentence.prose.split(' ').length > MOST_WORDS) continue;
      const followsLabel = section.text.startsWith('** ', found.start - 3);
      if (!(before.has(OPENS_AN_ORDER) || followsLabel || found.has(HEDGE)) || after.has(SPECIFIC)) continue;
      if (explains(section, next, sentence) || isExcused(section, found.start)) continue;
      yield {
        at: { start: sentence.start, end: sentence.end },
        message: `"${excerpt(found.prose)}" does not say what goes wrong. Name the failure and how to prevent it.`,
      };
    }
  }),
};

/** The paragraph goes on, or a list under it does, with something other than one more vague warning. */
function explains(section: Section, next: Sentence | undefined, { block }: Sentence): boolean {
  if (!next || (next.block !== block && next.block.listDepth <= block.listDepth)) return false;
  return !wordsOf(section).within(next).has(VAGUE);
}
