import type { Section } from '../../markdown/types.js';
import { statementsOf } from '../../measures/language/statements.js';
import { isEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { sentencesOf, titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, CLOSE, OPEN, QUESTION_MARK } from '../../prose/vocabulary/grammar.js';
import { PLATITUDE, WELL_KNOWN } from '../../prose/vocabulary/instructions.js';
import { lastStartingBy } from '../../text/span.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const TEXTBOOK_HEADING = phrase`
  ^ ((what (is | are) | introduction to | basics of) (a | an)? ${WELL_KNOWN} ${QUESTION_MARK}? |
  ${WELL_KNOWN} basics) $`;
const TEXTBOOK_SENTENCE = phrase`
  ^ ((a | an)? ${WELL_KNOWN} (${OPEN} ${ANY}{1,10} ${CLOSE})? (is (a | an) | stands for) | in this tutorial)`;
const FEWEST_PLATITUDES = 2;
const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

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
  const words = wordsOf(section);
  const isLesson = titleWordsOf(section).has(TEXTBOOK_HEADING) && statementsOf(section).length > 0;
  const opening = words.find(TEXTBOOK_SENTENCE)?.found;
  const definition = isLesson ? section.heading : opening && lastStartingBy(sentencesOf(section), opening.start);
  if (definition && !isExcused(section, definition.start)) {
    const message = 'A model already knows this. Cut it, or replace it with what is peculiar to your case.';
    return [{ at: { start: definition.start, end: definition.end }, message }];
  }
  if (words.count(PLATITUDE) < FEWEST_PLATITUDES) return undefined;
  const platitudes = statementsOf(section).filter(
    ({ filler, specific, kind }) => filler?.kind === 'platitude' && !specific && kind !== 'row',
  );
  const [first] = platitudes;
  if (!first || platitudes.length < FEWEST_PLATITUDES || isExcused(section, first.start)) return undefined;
  const message = `Advice such as "${first.filler?.phrase}" fits any task, and a model follows it unasked. Cut it, or say what it means here.`;
  return [{ at: { start: first.start, end: first.end }, message }];
}
