// A run of trigger tests as JUnit and as GitHub's annotations. Only a model's choice passes or fails.
import { escapeMarkup } from '../../../../shared/src/text/escape.js';
import { excerpt } from '../../../../shared/src/text/wording.js';
import type { TestResult, TestRun } from '../../../../shared/src/trigger-result.js';
import { command } from '../github.js';
import { oneLine } from '../phrases.js';
import { outcomeText, summaryText } from './tested.js';
import { repositoryPaths } from '../repository-paths.js';

const LONGEST_REQUEST = 160;

export function* junitTests({ tests, errors }: TestRun): Iterable<string> {
  const countOf = (passed: boolean | undefined): number => tests.filter((test) => test.passed === passed).length;
  const counts = `tests="${tests.length + errors.length}" failures="${countOf(false)}" errors="${errors.length}"`;
  const testCase = (
    group: string,
    name: string,
    { file, line }: TestRun['errors'][number] | TestResult,
    inner: string,
  ): string =>
    `    <testcase classname="${escapeMarkup(group)}" name="${escapeMarkup(name)}" file="${escapeMarkup(file)}" line="${line}">${inner}</testcase>\n`;
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="skillgauge test" ${counts}>\n`;
  yield `  <testsuite name="skillgauge test" ${counts} skipped="${countOf(undefined)}">\n`;
  for (const test of tests) {
    const message = escapeMarkup(`${test.choice ? '' : 'No model chose. Word match: '}${outcomeText(test)}`);
    const inner = test.passed ? '' : `<${test.passed === false ? 'failure' : 'skipped'} message="${message}"/>`;
    yield testCase(test.skill, titleOf(test), test, inner);
  }
  for (const error of errors)
    yield testCase('test files', error.file, error, `<error message="${escapeMarkup(error.message)}"/>`);
  yield '  </testsuite>\n</testsuites>\n';
}

export function* githubTests(run: TestRun): Iterable<string> {
  const inRepository = repositoryPaths();
  for (const { file, line, message } of run.errors)
    yield command('error', { file: inRepository(file), line, title: 'Broken trigger test' }, message);
  for (const test of run.tests) {
    const { file, line, skill, passed, choice, match, before, shouldTrigger } = test;
    const isNews = run.changed ? before !== undefined && match !== 'wins' : shouldTrigger && match === 'loses';
    if (passed || (!choice && !isNews)) continue;
    const [level, title] = choice ? [passed === false ? 'error' : 'warning', 'Trigger test'] : ['notice', 'Word match'];
    yield command(
      level,
      { file: inRepository(file), line, title: `${title} of ${skill}` },
      `${titleOf(test)}: ${outcomeText(test)}`,
    );
  }
  yield `${oneLine(summaryText(run))}\n`;
}

function titleOf({ shouldTrigger, request }: TestResult): string {
  return `${shouldTrigger ? 'Should' : 'Should not'} fire on "${excerpt(request, LONGEST_REQUEST)}"`;
}
