import type { Section } from '../../markdown/types.js';
import { isMentioned } from '../../measures/intent/mentions.js';
import { isEnglish } from '../../prose/language.js';
import { plainTitleOf, proseOf } from '../../prose/plain.js';
import { statementsOf } from '../../measures/language/statements.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const WELL_KNOWN =
  'python|javascript|typescript|java|html|css|sql|json|yaml|xml|csv|pdf|markdown|git|docker|kubernetes|react|rest(?: api)?|api|http|' +
  'graphql|regex|regular expression|variable|function|loop|class|database|unit test(?:ing)?|machine learning|tdd|ci/cd';
const TEXTBOOK_HEADING = new RegExp(
  String.raw`^(?:what (?:is|are)|introduction to|basics of) (?:an? )?(?:${WELL_KNOWN})s?\??$|^(?:${WELL_KNOWN}) (?:basics|101)$`,
  'i',
);
const TEXTBOOK_SENTENCE = new RegExp(
  String.raw`^[*_]{0,2}(?:an? )?(?:${WELL_KNOWN})[*_]{0,2}(?: \([^()]{1,60}\))? (?:is an?|stands for) |^in this tutorial\b`,
  'i',
);

export const teachesBasics: Rule = {
  id: 'teaches-basics',
  severity: 'hint',
  docs: {
    summary: 'A passage teaches what every model already knows ("The Tutorial").',
    why: 'A skill is worth what it adds to the model. Definitions of common things and advice that fits any task cost tokens on every use and change nothing.',
    bad: { body: '## What is CSV?\n\nCSV is a text format that separates values with commas.' },
    good: { body: '## Reading the table\n\nHarbour exports give times in UTC all year, so add an hour in summer.' },
    source: 'skill-judge, failure patterns',
  },
  check: (skill) => (isEnglish(skill) ? lessons(skill) : []),
};

const lessons = inSections((section) => lessonIn(section) ?? []);

function lessonIn(section: Section): Finding[] | undefined {
  const { heading } = section;
  const statements = statementsOf(section);
  const definition =
    heading && statements.length > 0 && TEXTBOOK_HEADING.test(plainTitleOf(section))
      ? heading
      : statements.find(({ start }) => TEXTBOOK_SENTENCE.test(proseOf(section).slice(start, start + 120)));
  if (definition && !isMentioned(section, definition.start)) {
    const message = 'A model already knows this. Cut it, or replace it with what is peculiar to your case.';
    return [{ at: { start: definition.start, end: definition.end }, message }];
  }
  const platitudes = statements.filter(
    ({ filler, specific, kind }) => filler?.kind === 'platitude' && !specific && kind !== 'row',
  );
  const [first] = platitudes;
  if (!first || platitudes.length < 2 || isMentioned(section, first.start)) return undefined;
  const message = `Advice such as "${first.filler?.phrase}" fits any task, and a model follows it unasked. Cut it, or say what it means here.`;
  return [{ at: { start: first.start, end: first.end }, message }];
}
