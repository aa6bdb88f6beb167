// A run of trigger tests, for a terminal.
import { hostNames } from '../../../../shared/src/hosts/index.js';
import {
  choiceText,
  lackingText,
  MATCH_MARKS,
  matchText,
  tallyText,
  votesText,
  WORD_MATCH_NOTE,
} from '../../../../shared/src/scorecard/trigger-labels.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { counted, excerpt, listed } from '../../../../shared/src/text/wording.js';
import type { TestResult, TestRun } from '../../../../shared/src/trigger-result.js';
import { paint, paragraph, table, type Cell, type Screen } from '../pretty/style.js';

export interface TestView extends Screen {
  readonly quiet?: boolean | undefined;
  readonly verbose?: boolean | undefined;
}

const LONGEST_REQUEST = 160;
const MOST_TAKERS = 10;
/** Past so many tests to look at, only those that are lost outright are listed. */
const SCREENFUL = 30;

export function* prettyTests(run: TestRun, view: TestView): Iterable<string> {
  const isLong = run.tests.filter(({ match }) => match !== 'wins').length > SCREENFUL;
  const isShown = (test: TestResult): boolean => {
    if (view.verbose || test.passed === false) return true;
    if (view.quiet || test.choice) return false;
    if (run.changed) return test.before !== undefined;
    return isLong ? test.shouldTrigger && test.match === 'loses' : test.match !== 'wins';
  };
  let isSetOff = true;
  for (const [path, tests] of groupBy(run.tests, (test) => test.path)) {
    const shown = tests.filter(isShown);
    if (view.quiet && shown.length === 0) continue;
    isSetOff = shown.length > 0;
    const title = paint(
      view,
      [tests[0]?.skill ?? path, 'bold'],
      '  ',
      votesText(tests) || `By words: ${tallyText(tests)}`,
    );
    yield `${[title, ...shown.flatMap((test) => linesOf(test, view))].join('\n')}\n${shown.length > 0 ? '\n' : ''}`;
  }
  const errors = run.errors.flatMap(({ file, line, message }) =>
    paragraph(view, [['error  ', 'red']], `${file}:${line}: ${message}`),
  );
  const hidden = run.tests.filter((test) => !test.choice && test.match !== 'wins' && !isShown(test)).length;
  yield `${isSetOff ? '' : '\n'}${[...errors, ...(view.quiet ? [] : takersIn(run, view)), ...closing(run, hidden, view)].join('\n')}\n`;
}

/** Why a test failed, or how it fares in the word match. */
export function outcomeText(test: TestResult): string {
  const { choice, cut, before, shouldTrigger, unlisted } = test;
  if (!choice)
    return `${matchText(test)}${before ? ` (was ${{ wins: 'won', contested: 'contested', loses: 'lost' }[before]})` : ''}`;
  const label = test.passed === false ? (shouldTrigger ? 'missed: ' : 'false fire: ') : '';
  const cause =
    test.passed === false && shouldTrigger && (unlisted ?? (cut && "The host's budget cut its description."));
  return `${label}${choice.model} ${choiceText(choice)}${cause ? `. ${cause}` : ''}`;
}

export function summaryText({ tests, errors, changed }: TestRun): string {
  const skills = counted(new Set(tests.map(({ path }) => path)).size, 'skill');
  const model = tests.find(({ choice }) => choice)?.choice?.model;
  const moved = changed && tests.filter(({ before }) => before).length;
  return [
    `${counted(tests.length, 'test')} of ${skills}.`,
    tests.length > 0 && `Word match: ${tallyText(tests)}.`,
    changed &&
      `${moved ? counted(moved, 'outcome differs', 'outcomes differ') : 'No outcome differs'} from ${changed.base}.`,
    model && `${model}: ${votesText(tests)}.`,
    errors.length > 0 && `${counted(errors.length, 'error')} in test files.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function linesOf(test: TestResult, view: TestView): string[] {
  const { file, line, request, match, passed, lacking, unlisted, choice } = test;
  const mark: Cell =
    passed === undefined
      ? [`  ${MATCH_MARKS[match]} `, match === 'wins' ? 'green' : 'yellow']
      : passed
        ? ['  ✔ ', 'green']
        : ['  ✖ ', 'red'];
  return [
    ...paragraph(view, [mark], `"${excerpt(request, LONGEST_REQUEST)}"`),
    ...paragraph(
      view,
      ['    '],
      [outcomeText(test), lacking && passed !== true && lackingText(lacking), !choice && unlisted]
        .filter(Boolean)
        .join('; '),
    ),
    paint(view, '    ', [`${file}:${line}`, 'dim']),
  ];
}

function takersIn({ tests }: TestRun, view: TestView): string[] {
  const takerOf = ({ choice, passed, match, rival }: TestResult): string | null | undefined =>
    choice ? (passed === false ? choice.skill : undefined) : match === 'loses' ? rival : undefined;
  const taken = tests.filter((test) => test.shouldTrigger && takerOf(test));
  const rows = [...groupBy(taken, (test) => `${takerOf(test)}\0${test.skill}`)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_TAKERS)
    .map(([names, { length }]) => names.split('\0').toSpliced(1, 0, `took ${length} of`));
  return taken.length > 1 ? [paint(view, ['Who took whose requests', 'bold']), ...table(view, 'lll', rows), ''] : [];
}

function closing(run: TestRun, hidden: number, view: TestView): string[] {
  const { tests, untested, hosts } = run;
  const reasons = new Set(tests.flatMap(({ choice }) => choice?.notRun ?? []));
  const notes = [
    reasons.size > 0 && `Not run: ${listed([...reasons].slice(0, 1))}`,
    hidden > 0 && `--verbose lists the ${hidden} other ${hidden === 1 ? 'test that is' : 'tests that are'} not won.`,
    untested.length > 0 && `${counted(untested.length, 'skill has', 'skills have')} no trigger test.`,
    tests.length > 0 && `As listed by ${hostNames(hosts)}.`,
    tests.length > 0 &&
      !tests.some(({ choice }) => choice) &&
      `${WORD_MATCH_NOTE} --judge asks one, and only that can fail.`,
  ]
    .filter(Boolean)
    .join(' ');
  return [
    ...paragraph(view, [], summaryText(run), 'bold'),
    ...(view.quiet || !notes ? [] : paragraph(view, [], notes, 'dim')),
  ];
}
