import {
  CancellationTokenSource,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
} from 'vscode-languageserver';
import type { RubricId } from '../../../../shared/src/ids.js';
import {
  REQUESTS,
  type AskModelParams,
  type JudgeParams,
  type JudgeRequest,
  type ModelReply,
} from '../../../../shared/src/protocol.js';
import { listed } from '../../../../shared/src/text/wording.js';
import { endpointFor } from '../../judge/endpoint.js';
import { ModelFailure, type Model } from '../../judge/model.js';
import { UserError } from '../../workspace/user-error.js';
import { refuse, tell, type Session } from '../session.js';
import { nameOf, plain } from '../summaries.js';
import { skillAround } from './arguments.js';

/** The keys of the skills that are being judged, so that a second click costs nothing. */
const underWay = new Set<string>();

/** Judges the text as it is now. An edit meanwhile makes the judgment arrive stale. */
export async function judge(
  session: Session,
  { uri, all = false, choice }: JudgeRequest,
  token: CancellationToken,
): Promise<void> {
  const { workspace } = session;
  const { key, path, unjudged: report } = skillAround(session, uri);
  if (underWay.has(key)) refuse('This skill is being judged already.');
  underWay.add(key);
  const cancelled = new AbortController();
  const listener = token.onCancellationRequested(() => cancelled.abort());
  try {
    const [{ judgeSkill, rubricsToJudge }, model] = await Promise.all([
      import('../../judge/judge.js'),
      modelFor(choice, session),
    ]);
    const judging = { model, store: workspace.judgments.store, all, signal: cancelled.signal };
    const { judgments, failure, remedy } = await judgeSkill(report, judging);
    workspace.judgments.add(key, judgments);
    if (failure)
      throw new ModelFailure(`${failure} ${extentOf(rubricsToJudge(report, judging), judgments.length)}`, remedy);
    if (judgments.length === 0) refuse(`The ${report.context.settings.rubric} rubric has no question for a model.`);
  } catch (error) {
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
    if (!(error instanceof UserError)) throw error;
    const remedy = error instanceof ModelFailure ? error.remedy : undefined;
    throw new ResponseError(LSPErrorCodes.RequestFailed, error.message, { remedy });
  } finally {
    listener.dispose();
    underWay.delete(key);
    // What arrived before a cancellation is in the store alone.
    workspace.judgments.forgetDisk();
    if (path) workspace.emit('touch', workspace.changeAt(path));
    workspace.emit('change');
  }
}

/** How far a judgment got before it failed. */
function extentOf(rubrics: readonly RubricId[], done: number): string {
  if (done === 0) return 'Nothing was judged.';
  return `Only the ${listed(rubrics.slice(0, done))} ${done === 1 ? 'rubric was' : 'rubrics were'} judged, not ${listed(rubrics.slice(done), 'or')}.`;
}

/** It does not wait for the model: some editors block until a command has answered. */
export function judgeInBackground(session: Session, { uri, all }: JudgeParams): void {
  const name = nameOf(skillAround(session, uri).report.skill);
  void session.connection.window.createWorkDoneProgress().then(async (progress) => {
    progress.begin(`Judging ${name}`, undefined, undefined, true);
    try {
      // Whatever can run a command could otherwise choose where the skill and the key are sent.
      await judge(session, { uri, all, choice: {} }, progress.token);
      tell(session, `${name} is judged.`);
    } catch (error) {
      tell(session, `${name}: ${(error as Error).message}`);
    } finally {
      progress.done();
    }
  });
}

async function modelFor(choice: JudgeRequest['choice'], { connection, client }: Session): Promise<Model> {
  if (choice.provider === 'editor') return editorModel(choice.model, connection);
  const { ApiModel } = await import('../../judge/providers/index.js');
  return new ApiModel(endpointFor(choice, process.env, client.rich ? 'the API key' : undefined));
}

/** The editor's models take no system message and no schema; the instructions spell the schema out. */
function editorModel(name: string, connection: Connection): Model {
  const ask: Model['ask'] = ({ system, user }, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const source = new CancellationTokenSource();
      // VS Code may not pass a cancellation on to the model, so its answer is not waited for.
      signal?.addEventListener('abort', () => {
        source.cancel();
        reject(signal.reason);
      });
      const params: AskModelParams = { model: name, messages: [system, user] };
      connection
        .sendRequest<ModelReply>(REQUESTS.askModel, params, source.token)
        .then(resolve, (error: Error) => reject(new ModelFailure(plain(error.message, 300), 'model')));
    });
  return { name, place: 'the editor', ask };
}
