import { sentencesOf, wordsIn, type Sentence } from '../../prose/sentences.js';
import { wordingOf } from '../../prose/wording.js';
import { counted } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

const BAN = /^\W{0,6}(?:you )?(?:never|do not|don't|must not)\b[*_]{0,2} \S/i;
// A second clause gives a reason, an alternative or the way to be allowed.
const GOES_ON =
  /[:;(—–→]| --? |, (?:use|always|only|just)\b|\b(?:without|unless|until|before|except|as (?:it|they|this))\b/i;
// Saying where a skill does not apply needs no reason.
const SCOPE = /\b(?:use|invoke|trigger|load|apply)\b.{0,20}\b(?:skill|for|when)\b|\bforget\b/i;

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
    const [first, ...others] = sentencesOf(section).filter(isBareBan);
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

function isBareBan({ prose, block }: Sentence, i: number, sentences: readonly Sentence[]): boolean {
  if (!BAN.test(prose) || block.quoted || GOES_ON.test(prose) || SCOPE.test(prose)) return false;
  const hasCompany = (other: Sentence | undefined): boolean => other?.block === block && !BAN.test(other.prose);
  const next = sentences[i + 1];
  if (hasCompany(sentences[i - 1]) || hasCompany(next) || (next && next.block.listDepth > block.listDepth))
    return false;
  const isFollowedByReason = /^\W{0,4}(?:why|reason|because|instead|otherwise)\b/i.test(next?.prose ?? '');
  return (
    !isFollowedByReason && !wordingOf(wordsIn(prose)).cues.some((cue) => cue === 'reason' || cue === 'alternative')
  );
}
