import { kindredDirectivesOf, type PlacedDirective } from '../../measures/content/directives.js';
import { isEnglish } from '../../measures/language/language.js';
import { sentencesOf } from '../../measures/language/sentences.js';
import { positionAt } from '../../skill/document.js';
import { countWhile, shift } from '../../text/span.js';
import type { Rule } from '../rule.js';

const CONDITION =
  /\b(?:if|when|unless|otherwise|except|only|mode|case|option)\b|^\W{0,4}(?:for|on|in|with|without|before|after|during)\b/i;
// A label between two lists, other than "Do" and "Don't", opens another case.
const LABEL_LINE = /\n\*\*(?!do|never|always|rules|important|note)[^*\n]{1,60}\*\*:?\n/i;
const REACH = 2_000;
const MOST_KIN = 8;
const POINTS_ELSEWHERE = /\b(?:it|them|this|that|these|those|one|here|so)\b/;

export const contradictoryRules: Rule = {
  id: 'contradictory-rules',
  severity: 'warning',
  docs: {
    summary: 'One sentence demands what another forbids.',
    why: 'The agent can follow only one of them, and which one changes from run to run. Rules that stand under different conditions are left alone.',
    bad: { body: 'Always round depths to the metre.\n\nNever round depths to the metre.' },
    good: { body: 'Always round depths down to the metre.\n\nNever round a depth up.' },
  },
  *check(skill) {
    if (!isEnglish(skill)) return;
    const reported = new Set<number>();
    for (const group of kindredDirectivesOf(skill)) {
      const [first, ...others] = group.filter((placed) => holdsEverywhere(placed, group));
      const second = others.find(({ directive }) => directive.forbids !== first?.directive.forbids);
      if (!first || !second || areAlternatives(first, second)) continue;
      const [earlier, at] = [shift(first.directive, first.sectionStart), shift(second.directive, second.sectionStart)];
      if (reported.has(at.start)) continue;
      reported.add(at.start);
      yield {
        at,
        message: `This contradicts line ${positionAt(skill, earlier.start).line + 1}. Remove one of the two, or say when each applies.`,
        related: [{ at: earlier, message: 'The opposite rule.' }],
      };
    }
  },
};

/** Neither the sentence before it in its paragraph nor the line that opens its list sets a condition. */
function holdsEverywhere({ directive, section }: PlacedDirective, kin: readonly PlacedDirective[]): boolean {
  const sentences = sentencesOf(section);
  const index = countWhile(sentences, ({ start }) => start < directive.start);
  const block = sentences[index]?.block;
  const frame = sentences
    .slice(Math.max(0, index - 20), index)
    .findLast((other) => other.block === block || other.block.listDepth < (block?.listDepth ?? 0));
  if (POINTS_ELSEWHERE.test(directive.action)) return false;
  // A condition that both rules spell out does not set them apart.
  const isKin = ({ directive: { start }, section: home }: PlacedDirective): boolean =>
    home === section && start === frame?.start;
  return !CONDITION.test(frame?.prose ?? '') || kin.slice(0, MOST_KIN).some(isKin);
}

/** Two subsections are often two cases, and a plain order may be the step at which a ban ends. */
function areAlternatives(first: PlacedDirective, second: PlacedDirective): boolean {
  if (first.section === second.section)
    return LABEL_LINE.test(first.section.text.slice(first.directive.end, second.directive.start).slice(-REACH));
  const headings = [first, second].map(({ section }) => section.heading);
  return (
    headings.some((heading) => CONDITION.test(heading?.title ?? '')) ||
    headings.every((heading) => heading && (heading.depth > 2 || /\d/.test(heading.title))) ||
    (!(first.directive.emphatic && second.directive.emphatic) && first.directive.action.split(' ').length < 3)
  );
}
