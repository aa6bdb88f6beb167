import type { Block } from '../../markdown/types.js';
import { kindredDirectivesOf, type PlacedDirective } from '../../measures/content/directives.js';
import { namesACase, titlesApart } from '../../measures/structure/cases.js';
import { isEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { sentencesOf, wordsIn, wordsOf } from '../../prose/sentences.js';
import { ARROW, MARK, NEVER } from '../../prose/vocabulary/grammar.js';
import { STRESS } from '../../prose/vocabulary/instructions.js';
import { positionAt, type Document } from '../../skill/document.js';
import { countWhile, indexStartingBy, shift } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const CONDITION = phrase`
  if | when | unless | otherwise | else | except | only | mode | case | option | ${ARROW} |
  ^ ${MARK}{0,2} (for | on | in | with | without | before | after | during)`;
const LABEL_LINE = /(?<=\n)\*\*[^*\n]{1,60}\*\*:?(?=\n)/g;
// Any other label between two lists opens another case.
const NAMES_NO_CASE = phrase`^ (do | don'ts | ${NEVER} | always | rules | ${STRESS})`;
const NOTHING_BETWEEN = /^\s{1,12}(?:(?:[-*+]|\d{1,3}[.)]) )?$/;
const REACH = 2_000;
const MOST_ITEMS = 100;
const MOST_KIN = 8;
const POINTS_ELSEWHERE = phrase`it | them | this | that | these | those | one | here | so`;

export const contradictoryRules: Rule = {
  id: 'contradictory-rules',
  severity: 'warning',
  docs: {
    summary: 'One sentence demands what another forbids.',
    why: 'The agent can follow only one of them, and which one changes from run to run. Rules that stand under different conditions, in lists below different items, or under headings that name different cases, are left alone. It is info where the verb has no object, or where the two are in different sections and one is a plain order.',
    bad: { body: 'Always round depths to the metre.\n\nNever round depths to the metre.' },
    good: { body: 'Always round depths down to the metre.\n\nNever round a depth up.' },
  },
  *check(skill) {
    if (!isEnglish(skill)) return;
    const reported = new Set<number>();
    for (const group of kindredDirectivesOf(skill)) {
      const [first, ...others] = neighboursIn(group) ?? group.filter((placed) => holdsEverywhere(placed, group));
      const second = others.find(({ directive }) => directive.forbids !== first?.directive.forbids);
      if (!first || !second || areAlternatives(skill, first, second)) continue;
      const [earlier, at] = [shift(first.directive, first.sectionStart), shift(second.directive, second.sectionStart)];
      if (reported.has(at.start)) continue;
      reported.add(at.start);
      yield {
        at,
        severity: isFlat(first, second) ? 'warning' : 'info',
        ...advised(
          `This contradicts line ${positionAt(skill, earlier.start).line + 1}.`,
          'Remove one of the two, or say when each applies.',
        ),
        related: [{ at: earlier, message: 'The opposite rule.' }],
      };
    }
  },
};

/** Both are rules with an object. Apart, a sentence with no "always" or "never" may only describe, or be an exception. */
function isFlat(first: PlacedDirective, second: PlacedDirective): boolean {
  const areEmphatic = first.directive.emphatic && second.directive.emphatic;
  // "Use `dict` instead of `Dict`" is one rule.
  const isOneLine =
    first.section === second.section &&
    !areEmphatic &&
    !first.section.text.slice(first.directive.start, second.directive.start).match(/[\n.;]/);
  return !isOneLine && first.directive.action.includes(' ') && (areEmphatic || first.section === second.section);
}

/** An "always" and a "never" with nothing between them share whatever condition or pronoun there is. */
function neighboursIn(group: readonly PlacedDirective[]): PlacedDirective[] | undefined {
  const index = group.findIndex(({ directive: first, section }, i) => {
    const { directive: second, section: home } = group[i + 1] ?? {};
    if (home !== section || !first.emphatic || !second?.emphatic || first.forbids === second.forbids) return false;
    return NOTHING_BETWEEN.test(section.text.slice(first.end, second.start));
  });
  return index < 0 ? undefined : group.slice(index, index + 2);
}

/** Neither the sentence before it in its paragraph nor the line that opens its list sets a condition. */
function holdsEverywhere({ directive, section }: PlacedDirective, kin: readonly PlacedDirective[]): boolean {
  const sentences = sentencesOf(section);
  const index = countWhile(sentences, ({ start }) => start < directive.start);
  const block = sentences[index]?.block;
  const frame = sentences
    .slice(Math.max(0, index - 20), index)
    .findLast((other) => other.block === block || other.block.listDepth < (block?.listDepth ?? 0));
  if (wordsIn(directive.action).has(POINTS_ELSEWHERE)) return false;
  // A condition that both rules spell out does not set them apart.
  const isKin = ({ directive: { start }, section: home }: PlacedDirective): boolean =>
    home === section && start === frame?.start;
  return !frame || !wordsOf(section).within(frame).has(CONDITION) || kin.slice(0, MOST_KIN).some(isKin);
}

/** The item that holds a rule's list names the case that the rule is for. */
function parentItemOf({ directive, section: { blocks } }: PlacedDirective): Block | undefined {
  const index = indexStartingBy(blocks, directive.start);
  const depth = blocks[index]?.listDepth ?? 0;
  return depth > 1
    ? blocks.slice(Math.max(0, index - MOST_ITEMS), index).findLast(({ listDepth }) => listDepth < depth)
    : undefined;
}

/** Two sections are often two cases, and a plain order may be the step at which a ban ends. */
function areAlternatives(document: Document, first: PlacedDirective, second: PlacedDirective): boolean {
  if (first.section === second.section) {
    const [one, other] = [parentItemOf(first), parentItemOf(second)];
    const namesCase = (item: Block): boolean => !wordsOf(first.section).within(item).has(NAMES_NO_CASE);
    if (one && other && one !== other && namesCase(one) && namesCase(other)) return true;
    const between = first.section.text.slice(first.directive.end, second.directive.start).slice(-REACH);
    return between.match(LABEL_LINE)?.some((label) => !wordsIn(label).has(NAMES_NO_CASE)) ?? false;
  }
  const { action, emphatic } = first.directive;
  if (!(emphatic && second.directive.emphatic) && action.split(' ').length < 3) return true;
  const sides = titlesApart(document, first.sectionStart, second.sectionStart);
  return (
    sides.flat().some((title) => title.has(CONDITION)) ||
    sides.every((titles) => titles.some((title) => namesACase(title, action)))
  );
}
