import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { sentencesOf, wordsOf, type Sentence } from '../../prose/sentences.js';
import { ANY, ARROW, DASH, MARK, NEVER, OPEN, QUOTE } from '../../prose/vocabulary/grammar.js';
import { wordingOf } from '../../prose/wording.js';
import type { Words } from '../../prose/words.js';
import { indexStartingBy } from '../../text/span.js';
import { counted } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

// "Should not" and "may not" often describe.
const BAN = phrase`^ ((?! ${QUOTE}) ${MARK}){0,2} you? (?! should | may) ${NEVER} ${ANY}`;
// A second clause gives a reason, an alternative or the way to be allowed.
const GOES_ON = phrase`
  : | ; | ${OPEN} | ${DASH} | ${ARROW} | , (use | always | only | just) | without | unless | until | before | except |
  as (it | they | this)`;
// Saying where a skill does not apply needs no reason.
const SCOPE = phrase`(use | invoke | trigger | load | apply) ${ANY}{0,3} (skill | for | when) | forget`;
const BARE_BAN = phrase`^ (?= ${BAN}) ((?! ${GOES_ON} | ${SCOPE}) ${ANY}){1,80} $`;
const OPENS_A_REASON = phrase`^ ${MARK}{0,2} (why | reason | because | instead | otherwise)`;

export const banWithoutReason: Rule = {
  id: 'ban-without-reason',
  severity: 'hint',
  docs: {
    summary: 'A ban gives neither a reason nor something to do instead.',
    why: 'With the reason an agent can tell where the ban ends and spot cases that it does not name. A bare ban is applied too widely or argued away. A section gets one finding.',
    bad: { body: 'Never interpolate between two ports.' },
    good: { body: 'Never interpolate between two ports, because a headland can shift the tide by an hour.' },
    source: "Anthropic's skill-creator",
  },
  check: inEnglishSections(function* (section) {
    const bans = Array.from(wordsOf(section).findAll(BARE_BAN), ({ found }) => unexplained(section, found) ?? []);
    const [first, ...others] = bans.flat();
    if (!first) return;
    const subject =
      others.length > 0 ? `This ban and ${counted(others.length, 'other')} in the section give` : 'This ban gives';
    yield {
      at: { start: first.start, end: first.end },
      message: `${subject} no reason. Say what goes wrong, or what to do instead.`,
      related: others.map(({ start, end }) => ({ at: { start, end }, message: 'No reason here either.' })),
    };
  }),
};

/** The ban's sentence, unless it or what stands next to it explains it. */
function unexplained(section: Section, ban: Words): Sentence | undefined {
  const [sentences, words] = [sentencesOf(section), wordsOf(section)];
  const index = indexStartingBy(sentences, ban.start);
  const [previous, sentence, next] = [sentences[index - 1], sentences[index], sentences[index + 1]];
  if (!sentence || sentence.block.quoted) return undefined;
  const { block } = sentence;
  if ([previous, next].some((other) => other?.block === block && !words.within(other).has(BAN))) return undefined;
  if (next && (next.block.listDepth > block.listDepth || words.within(next).has(OPENS_A_REASON))) return undefined;
  const givesReason = wordingOf(ban).cues.some((cue) => cue === 'reason' || cue === 'alternative');
  return givesReason ? undefined : sentence;
}
