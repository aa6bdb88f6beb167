import { kindredDirectivesOf, type PlacedDirective } from '../../measures/content/directives.js';
import { isEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { positionAt } from '../../skill/document.js';
import { lastStartingBy, shift } from '../../text/span.js';
import { advised, counted } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const FEWEST_WORDS = { emphatic: 3, plain: 5 };
const OPENS_ANOTHER_CASE = /:\*{0,2}\n|\*\*\n/;
const REACH = 2_000;
// These restate on purpose.
const RECAP = phrase`summary | recap | checklist | quick | tl ; dr | remember | example~`;

export const repeatedInstruction: Rule = {
  id: 'repeated-instruction',
  severity: 'hint',
  docs: {
    summary: 'An instruction is given more than once.',
    why: 'Each copy costs tokens on every use, and copies drift apart when one is edited. A summary or checklist may restate a rule.',
    bad: { body: 'Always add half an hour of margin.\n\nAsk for the depth.\n\nAlways add half an hour of margin.' },
    good: { body: 'Ask for the depth.\n\nAlways add half an hour of margin.' },
  },
  *check(skill) {
    if (!isEnglish(skill)) return;
    const reported = new Set<number>();
    for (const group of kindredDirectivesOf(skill)) {
      const [first, ...others] = group.filter(({ section }) => !titleWordsOf(section).has(RECAP));
      const [second, ...more] = first ? others.filter((other) => repeats(first, other)) : [];
      if (!first || !second) continue;
      const [earlier, at] = [shift(first.directive, first.sectionStart), shift(second.directive, second.sectionStart)];
      if (reported.has(at.start)) continue;
      reported.add(at.start);
      const rest = more.length > 0 ? `, and ${counted(more.length, 'more copy follows', 'more copies follow')}` : '';
      yield {
        at,
        ...advised(
          `Line ${positionAt(skill, earlier.start).line + 1} already says this${rest}.`,
          'Say it once, where it applies.',
        ),
        related: [{ at: earlier, message: 'First said here.' }],
      };
    }
  },
};

/** A plain sentence may recur in parallel sections or list items, each of which has to stand alone. */
function repeats(first: PlacedDirective, other: PlacedDirective): boolean {
  const { action, forbids, emphatic } = first.directive;
  const words = action.split(' ').length;
  if (other.directive.forbids !== forbids) return false;
  if (emphatic && other.directive.emphatic) return words >= FEWEST_WORDS.emphatic;
  if (words < FEWEST_WORDS.plain || first.section !== other.section) return false;
  const between = first.section.text.slice(
    first.directive.end,
    Math.min(other.directive.start, first.directive.end + REACH),
  );
  return [first, other].every(standsAlone) && !OPENS_ANOTHER_CASE.test(between);
}

/** A whole sentence that starts a paragraph or an outermost list item. */
function standsAlone({ directive, section }: PlacedDirective): boolean {
  const block = lastStartingBy(section.blocks, directive.start);
  return block?.start === directive.start && block.listDepth <= 1 && section.text[directive.end - 1] === '.';
}
