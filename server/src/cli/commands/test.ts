import type { Host } from '../../../../shared/src/hosts/types.js';
import { positionAt } from '../../../../shared/src/skill/document.js';
import { remembered } from '../../../../shared/src/text/memo.js';
import type { TestResult, TestRun } from '../../../../shared/src/trigger-result.js';
import { listingHostOf, offerOf } from '../../../../shared/src/triggers/offer.js';
import { outcomeOf } from '../../../../shared/src/triggers/outcome.js';
import { FIRST_TEST_FILE, type Suite } from '../../../../shared/src/triggers/suites.js';
import type { TriggerTest } from '../../../../shared/src/triggers/test-file.js';
import { Files } from '../../files/files.js';
import type { ChangedScope } from '../../project/changed.js';
import { Offers, testsOf } from '../../project/offers.js';
import { explainEmptyRun, rivalsAround, subjectsOf } from '../../project/plan.js';
import type { Subject } from '../../project/project.js';
import { resolveTarget, STANDARD_INPUT } from '../../project/targets.js';
import { jsonText } from '../../reports/safe-json.js';
import { safeData } from '../../reports/safe-text.js';
import { githubTests, junitTests } from '../../reports/triggers/for-ci.js';
import { testResult, withVotes, type Entrant } from '../../reports/triggers/results.js';
import { prettyTests } from '../../reports/triggers/tested.js';
import { relativePath, withForwardSlashes } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { vetOutput } from '../../workspace/write.js';
import { refuseIdleModel, type TriggerOptions } from '../options.js';
import { choicesOf } from '../run/configure.js';
import { EXIT, note, output, print, screenFor } from '../terminal.js';

interface Tested extends Entrant {
  readonly subject: Subject;
  readonly host: Host;
  readonly suites: readonly Suite[];
}

interface Case {
  readonly tested: Tested;
  readonly test: TriggerTest;
  readonly result: TestResult;
}

const SHOWN = new Map<string, string>();
const shown = (file: string): string => remembered(SHOWN, file, () => relativePath('.', file));

export async function runTests(given: readonly string[], options: TriggerOptions): Promise<void> {
  refuseIdleModel(options);
  if (given.includes(STANDARD_INPUT))
    throw new UserError('Tests lie beside a skill, so "test" needs files, not standard input.');
  const [files, choices] = [new Files(), choicesOf(options)];
  const targets = await Promise.all((given.length > 0 ? given : ['.']).map((word) => resolveTarget(files, word)));
  const found = subjectsOf(files, targets, choices);
  const subjects = found.filter(({ ignored, source }) => !ignored && !source);
  if (subjects.length === 0) throw new UserError(explainEmptyRun(targets, found));
  if (options.out) vetOutput(options.out, found);
  const look = new Offers(files, [...rivalsAround(files, targets, found, choices).keys()]);
  const all = subjects.map((subject) => testedIn(look, subject));
  let cases = all.flatMap(casesOf);

  const changed = options.changed
    ? await (await import('../../project/changed.js')).changedScope(files, targets, subjects, choices, options.base)
    : undefined;
  if (changed)
    cases = movedAmong(
      cases,
      changed,
      new Offers(changed.earlier, [...rivalsAround(changed.earlier, [], found, choices).keys()]),
    );
  if (all.every(({ suites }) => suites.length === 0))
    note(
      `No trigger test found. Start with ${FIRST_TEST_FILE} in a skill: [{ "query": "A request", "should_trigger": true }]`,
    );

  const run: TestRun = {
    formatVersion: 1,
    hosts: [...new Set(cases.map(({ tested }) => tested.host.id))],
    tests: options.judge ? await withChoices(cases, options) : cases.map(({ result }) => result),
    errors: errorsIn(all),
    untested: all
      .filter(({ own, suites }) => own.status === 'listed' && suites.length === 0)
      .map(({ own }) => shown(own.path)),
    changed: changed && { base: changed.base },
  };
  await report(run, options);
}

function testedIn(look: Offers, subject: Subject): Tested {
  const file = withForwardSlashes(subject.file);
  const [skill, host] = [look.skillAt(file), listingHostOf(file, subject.settings.hosts)];
  const [own, { repository }] = [offerOf(skill, host), skill.source];
  const suites = testsOf(look.files, subject.file, subject.root, own, repository);
  return { subject, skill, host, own, suites, field: look.fieldIn(repository, host) };
}

function casesOf(tested: Tested): Case[] {
  return tested.suites.flatMap((suite) =>
    suite.tests.map((test) => ({ tested, test, result: testResult(test, suite, tested, shown) })),
  );
}

/** The tests of the skills that were touched, those that are new, and those of any skill whose outcome was another. */
function movedAmong(cases: readonly Case[], { touched, earlier }: ChangedScope, look: Offers): Case[] {
  const subjects = new Set(cases.map(({ tested }) => tested.subject).filter(({ file }) => earlier.stat(file)));
  const then = new Map(Array.from(subjects, (subject) => [subject, testedIn(look, subject)]));
  return cases.flatMap((each) => {
    const { tested, test, result } = each;
    const old = then.get(tested.subject);
    const before = old && outcomeOf(test, old.own, old.field).match;
    if (before && before !== result.match) return { ...each, result: { ...result, before } };
    const isKnown = old?.suites.some(({ tests }) =>
      tests.some(({ request, shouldTrigger }) => request === test.request && shouldTrigger === test.shouldTrigger),
    );
    return isKnown && !touched.has(tested.subject) ? [] : each;
  });
}

async function withChoices(cases: readonly Case[], options: TriggerOptions): Promise<TestResult[]> {
  const [{ askAbout }, { isCutIn, menuFor }] = await Promise.all([
    import('../run/choose.js'),
    import('../../judge/menus.js'),
  ]);
  const skills = new Set(cases.map(({ tested }) => tested));
  const menus = new Map(
    Array.from(skills, (each) => [each, menuFor(each.own, each.field, each.host, each.skill.source.repository)]),
  );
  const questions = cases.flatMap(({ tested, result }) => {
    const menu = menus.get(tested);
    return menu ? { menu, request: result.request, result, isCut: isCutIn(menu, tested.own) } : [];
  });
  const { model, votes } = await askAbout(
    questions.filter(({ result }) => !result.byName),
    options,
  );
  return questions.map((question) => {
    const given = votes.get(question);
    return given ? withVotes(question.result, given, model, question.isCut) : question.result;
  });
}

function errorsIn(all: readonly Tested[]): TestRun['errors'] {
  const suites = new Map(all.flatMap((tested) => tested.suites.map((suite) => [suite.file, suite])));
  return [...suites.values()].flatMap(({ file, document, faults }) =>
    faults.map(({ at, message }) =>
      safeData({ file: shown(file), line: positionAt(document, at.start).line + 1, message }),
    ),
  );
}

async function report(run: TestRun, { format, out, quiet, verbose }: TriggerOptions): Promise<void> {
  const notRun = run.tests.find(({ choice }) => choice?.notRun !== undefined)?.choice?.notRun;
  if (run.tests.some(({ passed }) => passed === false)) process.exitCode = EXIT.failed;
  else if (run.errors.length > 0 || notRun !== undefined) process.exitCode = EXIT.unable;
  if (format === 'pretty') return print(prettyTests(run, { quiet, verbose, ...screenFor(out) }), out);
  for (const { file, line, message } of run.errors) note(`error: ${file}:${line}: ${message}`);
  if (notRun !== undefined) note(`Some tests were not run. ${notRun}`);
  await output(format === 'json' ? [`${jsonText(run)}\n`] : (format === 'junit' ? junitTests : githubTests)(run), out);
}
