// A skill's trigger tests, in the editor's scorecard.
import { MATCHES } from '../../../../shared/src/ids.js';
import {
  choiceText,
  lackingText,
  MATCH_MARKS,
  matchText,
  tallyText,
  votesText,
  WORD_MATCH_NOTE,
} from '../../../../shared/src/scorecard/trigger-labels.js';
import { counted, excerpt } from '../../../../shared/src/text/wording.js';
import type { TestResult } from '../../../../shared/src/trigger-result.js';
import type { TestFile } from '../../../../shared/src/triggers/test-file.js';
import { element, type Content, type Markup } from './markup.js';
import { button, jump, section, shortList } from './parts.js';

const LONGEST_REQUEST = 160;
/** The panel is drawn again for every key. */
const MOST_IN_PANEL = 100;

/** `tests` are absent while the other skills are being read. */
export function testsSection(
  uri: string,
  tests: readonly TestResult[] | undefined,
  files: readonly TestFile[],
): Markup {
  const link = (type: 'tryRequest' | 'judgeTests' | 'startTests', title: string, label: string): Markup =>
    element('span', {}, button('link', title, { type, uri }, label));
  const broken = files.filter(({ faults }) => faults.length > 0).length;
  const actions = element(
    'p.facts',
    {},
    link('tryRequest', 'Ranks the skills as you type', 'Try a request…'),
    files.length === 0 && link('startTests', 'Creates evals/trigger-evals.json', 'Start a test file'),
    !!tests?.length && link('judgeTests', 'Says what it will send first', 'Run with a model'),
  );
  const urgency = ({ passed, match, shouldTrigger }: TestResult): number =>
    passed === false ? 9 : 2 * MATCHES.indexOf(match) + Number(shouldTrigger);
  const rows = (tests ?? [])
    .toSorted((a, b) => urgency(b) - urgency(a))
    .slice(0, MOST_IN_PANEL)
    .map(row);
  const votes = tests && votesText(tests);
  return section(
    'tests',
    'Will it fire?',
    tests ? (tests.length > 0 ? `By words: ${tallyText(tests)}` : 'no trigger tests yet') : 'reading the other skills',
    broken > 0 &&
      element(
        'p.poor',
        {},
        `${counted(broken, 'test file has', 'test files have')} an error, and some tests are left out.`,
      ),
    votes && element('p', {}, element('strong', {}, `${tests.find(({ choice }) => choice)?.choice?.model}: ${votes}`)),
    rows.length > 0 && [shortList(rows), element('p.note', {}, WORD_MATCH_NOTE)],
    actions,
  );
}

function row(test: TestResult): Markup {
  const { match, passed, choice, lacking, request, shouldTrigger, location, unlisted, cut } = test;
  const [mark, tone, label] =
    passed === undefined
      ? [MATCH_MARKS[match], match === 'wins' ? 'good' : 'fair', match]
      : passed
        ? ['✓', 'good', 'passed']
        : ['✕', 'poor', 'failed'];
  const notes: Content[] = [
    `${shouldTrigger ? 'Should' : 'Should not'} fire · by words: ${matchText(test)}${lacking ? `; ${lackingText(lacking)}` : ''}`,
    unlisted,
    choice && `${choice.model} ${choiceText(choice)}${cut ? "; the host's budget cut this description" : ''}`,
  ];
  const text = element(
    'span.advice',
    {},
    excerpt(request, LONGEST_REQUEST),
    notes.map((note) => note && element('span.note', {}, note)),
  );
  return element(
    'li.loss',
    {},
    jump('reason', location, element(`span.points.${tone}`, { role: 'img', 'aria-label': label }, mark), text),
  );
}
