import { isQuoted } from '../../measures/intent/mentions.js';
import { sentencesOf, type Sentence } from '../../prose/sentences.js';
import { pattern } from '../../text/pattern.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

const CAUTION =
  /be (?:very |extra |extremely |especially )?(?:careful|cautious|mindful|wary)|(?:use|exercise) (?:extreme )?caution|take (?:extra |special )?care(?! of)|(?:proceed|use|handle)(?: [\w-]{1,20}){0,3} (?:with (?:care|caution)|carefully)|tread carefully|pay (?:close )?attention/;
const TROUBLE =
  /(?:(?:any|all|common|potential|possible) )?(?:errors|mistakes|bugs|problems|issues|pitfalls|edge cases)/;
const WISH = pattern()`
  (?:avoid|watch out for|beware of|be aware of|consider|don't make|do not make) ${TROUBLE}(?=[.!]|$)|
  handle ${TROUBLE} (?:properly|appropriately|correctly|gracefully)(?=[.!]|$)`;
const HEDGE =
  /(?:can|may|might) (?:be (?:tricky|problematic|dangerous|risky)|cause (?:problems|issues|trouble))(?=[.!]|$)/;
const MAY_BE_VAGUE = pattern('i')`\b(?:${CAUTION}|${WISH}|${HEDGE})`;
const VAGUE = pattern(
  'i',
)`(?:^\W{0,6}|[:,] |\*\* |\b(?:please|always|should|must|but) )(?<order>${CAUTION}|${WISH})|\b${HEDGE}`;
const SPECIFIC =
  /\b(?:because|since|otherwise|instead|so|not to|to \w+ the|that|if|as (?:it|they|this)|or (?:it|the|you)|e\.g)\b|[:;(—–]| --? |\d/i;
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
    if (!MAY_BE_VAGUE.test(withPlainSpaces(section.text))) return;
    const sentences = sentencesOf(section);
    for (const [i, sentence] of sentences.entries()) {
      const match = VAGUE.exec(sentence.prose);
      if (
        !match ||
        sentence.prose.startsWith('|') ||
        isQuoted(section, sentence.start + match.index + match[0].length - 1)
      )
        continue;
      const rest = sentence.prose.slice(match.index + match[0].length);
      if (SPECIFIC.test(rest) || sentence.prose.split(' ').length > MOST_WORDS || explains(sentences[i + 1], sentence))
        continue;
      yield {
        at: { start: sentence.start, end: sentence.end },
        message: `"${excerpt(match.groups?.['order'] ?? match[0])}" does not say what goes wrong. Name the failure and how to prevent it.`,
      };
    }
  }),
};

/** The paragraph goes on, or a list under it does, with something other than one more vague warning. */
function explains(next: Sentence | undefined, { block }: Sentence): boolean {
  return (
    next !== undefined && (next.block === block || next.block.listDepth > block.listDepth) && !VAGUE.test(next.prose)
  );
}
