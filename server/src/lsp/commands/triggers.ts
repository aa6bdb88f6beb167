import path from 'node:path';
import { CreateFile, type CancellationToken } from 'vscode-languageserver';
import type {
  DocumentParams,
  JudgeRequest,
  SaveTestParams,
  TryAnswer,
  TryParams,
} from '../../../../shared/src/protocol.js';
import { matchText, tallyText, votesText, WORD_MATCH_NOTE } from '../../../../shared/src/scorecard/trigger-labels.js';
import { looseDocument } from '../../../../shared/src/skill/document.js';
import { insert } from '../../../../shared/src/text/edits.js';
import { sum } from '../../../../shared/src/text/numbers.js';
import { counted, excerpt } from '../../../../shared/src/text/wording.js';
import { addingTest, newTestFile } from '../../../../shared/src/triggers/add-test.js';
import { FIRST_TEST_FILE } from '../../../../shared/src/triggers/suites.js';
import { Chooser, listingDigestOf, type Votes } from '../../judge/chooser.js';
import { menuFor } from '../../judge/menus.js';
import { ModelFailure } from '../../judge/model.js';
import { triedRequest } from '../../reports/triggers/results.js';
import { toChange, toWorkspaceEdit, type Change } from '../convert/edits.js';
import { uriOf } from '../convert/uris.js';
import { suiteView, testedBy, testResultsOf } from '../features/triggers.js';
import { apply, save } from '../refactor/apply.js';
import { refuse, tell, type Session } from '../session.js';
import { viewOf, type CheckedSkill } from '../state/checked-skill.js';
import { isTaken } from '../state/disk.js';
import { hostOf } from '../state/triggers.js';
import { plain } from '../summaries.js';
import { skillAround } from './arguments.js';
import { withModel } from './model.js';
import { reveal } from './show.js';

const MOST_OFFERED = 12;

/** Among the competitors of the skill in view or, without one, of the workspace's first. */
export async function tryRequest(session: Session, { uri, request }: TryParams): Promise<TryAnswer> {
  const { workspace } = session;
  await workspace.index.ready();
  const inView = uri === undefined ? undefined : (testedBy(workspace, uri)?.checked ?? workspace.skillAround(uri));
  const checked =
    inView ??
    workspace.check(workspace.index.skills()[0]?.path ?? refuse('This workspace has no skill to try a request on.'));
  const entrant = await workspace.triggers.entrant(checked);
  const tried = triedRequest(
    request,
    entrant.field,
    (file) => uriOf(path.normalize(file)),
    entrant.own,
    inView && entrant,
  );
  return {
    ...tried,
    inView: inView?.path ? { name: plain(entrant.own.skill), uri: inView.uriOf(undefined) } : undefined,
  };
}

/** Without a request it only opens the file, after starting one if need be. */
export async function saveTest(
  session: Session,
  { uri, request, shouldTrigger = true }: SaveTestParams,
): Promise<void> {
  const { workspace, client } = session;
  const checked = testedSkill(session, uri);
  if (checked.path === undefined) refuse('Save the skill first.');
  const test = typeof request === 'string' && request.trim() ? { request: request.trim(), shouldTrigger } : undefined;
  const suites = workspace.triggers.suitesOf(checked);
  const twin = suites.flatMap(({ tests }) => tests).find((each) => each.request === test?.request);
  if (twin)
    refuse(`This request is a test already, as one that should ${twin.shouldTrigger ? '' : 'not '}start the skill.`);
  const suite = suites.find(({ list }) => list);
  const file = suite ? path.normalize(suite.file) : checked.pathOf(FIRST_TEST_FILE);
  const changes: Change[] = [];
  if (suite?.list) {
    if (test) changes.push(toChange(suiteView(workspace, suite), [addingTest(suite.document.text, suite.list, test)]));
  } else {
    if (isTaken(file, workspace.openFiles)) refuse(`Mend ${FIRST_TEST_FILE} first: it holds no list of tests.`);
    if (!client.createsFiles)
      refuse(`This editor does not let a language server create files. Add ${FIRST_TEST_FILE} by hand.`);
    const view = viewOf(looseDocument(FIRST_TEST_FILE, ''), '', undefined, () => uriOf(file));
    changes.push(CreateFile.create(view.uri, { overwrite: false }), toChange(view, [insert(0, newTestFile(test))]));
  }
  if (changes.length > 0)
    await apply(session, 'Add a trigger test', toWorkspaceEdit(client, changes), [path.dirname(file), file]);
  // The file is seldom in view, and unsaved it would be missing from `skillgauge test`.
  if (changes.length > 0) await save(session, [file]);
  if (!test) reveal(session, uriOf(file));
}

/** It does not wait for the user's choice: some editors block until a command has answered. */
export async function showTests(session: Session, { uri }: DocumentParams): Promise<void> {
  const { workspace, connection } = session;
  const checked = testedSkill(session, uri);
  const tests = testResultsOf(workspace, checked, await workspace.triggers.entrant(checked));
  const heading = `By words: ${tallyText(tests)}. ${WORD_MATCH_NOTE}`;
  const unwon = tests.filter(({ match }) => match !== 'wins').slice(0, MOST_OFFERED);
  if (unwon.length === 0) return tell(session, heading);
  const actions = unwon.map((test) => ({ title: plain(`"${excerpt(test.request)}" ${matchText(test)}`, 200) }));
  void connection.window.showInformationMessage(heading, ...actions).then((chosen) => {
    const location = unwon[actions.findIndex(({ title }) => title === chosen?.title)]?.location;
    if (location) reveal(session, location.uri, location.range);
  });
}

/** Puts the skill's tests to a model, after saying what that will send. */
export function judgeTests(session: Session, { uri, choice }: JudgeRequest, token: CancellationToken): Promise<void> {
  const { workspace, connection } = session;
  const checked = testedSkill(session, uri);
  return withModel(session, `tests ${checked.key}`, choice, token, async (model, signal) => {
    const entrant = await workspace.triggers.entrant(checked);
    const menu = menuFor(entrant.own, entrant.field, hostOf(checked), entrant.skill.source.repository);
    const requests = new Set(
      testResultsOf(workspace, checked, entrant).flatMap(({ request, byName }) => (byName ? [] : request)),
    );
    if (requests.size === 0) refuse('This skill has no request for a model to choose on.');
    const chooser = new Chooser(model, { stores: true, onUnstored: console.error, signal });
    const costs = Array.from(requests, (request) => chooser.tokensToSend(menu, request)).filter(Boolean);
    const what = `${counted(costs.length, 'request')} and the listing of ${counted(menu.skills.size, 'skill')}, about ${counted(sum(costs, Number), 'token')}`;
    if (
      costs.length > 0 &&
      !(await connection.window.showInformationMessage(`Send ${what}, to ${model.name} at ${model.place}?`, {
        title: 'Send',
      }))
    )
      return;
    const votes = new Map<string, Votes>();
    workspace.triggers.modelRuns.set(checked.key, { model: model.name, listing: listingDigestOf(menu), votes });
    for (const request of requests) {
      votes.set(request, await chooser.votesOn(menu, request));
      workspace.triggers.onChange();
    }
    const tests = testResultsOf(workspace, checked, entrant);
    const notRun = tests.find((test) => test.choice?.notRun)?.choice?.notRun;
    if (notRun) throw new ModelFailure(`${model.name}: ${votesText(tests)}. ${notRun}`, chooser.remedy);
    tell(session, `${model.name}: ${votesText(tests)}.`);
  });
}

export function testedSkill(session: Session, uri: unknown): CheckedSkill {
  return (typeof uri === 'string' && testedBy(session.workspace, uri)?.checked) || skillAround(session, uri);
}
