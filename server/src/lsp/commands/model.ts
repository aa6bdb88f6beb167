// What every request that asks a model does around it.
import {
  CancellationTokenSource,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
} from 'vscode-languageserver';
import { REQUESTS, type AskModelParams, type JudgeRequest, type ModelReply } from '../../../../shared/src/protocol.js';
import { modelFor } from '../../judge/model-for.js';
import { ModelFailure, type Model } from '../../judge/model.js';
import { UserError } from '../../workspace/user-error.js';
import { refuse, tell, type Session } from '../session.js';
import { plain } from '../summaries.js';

/** So that a second click costs nothing. */
const underWay = new Set<string>();

export async function withModel(
  session: Session,
  job: string,
  choice: JudgeRequest['choice'],
  token: CancellationToken,
  work: (model: Model, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (underWay.has(job)) refuse('This skill is being judged already.');
  underWay.add(job);
  const cancelled = new AbortController();
  const listener = token.onCancellationRequested(() => cancelled.abort());
  try {
    await work(await chosenModel(choice, session), cancelled.signal);
  } catch (error) {
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
    if (!(error instanceof UserError)) throw error;
    const remedy = error instanceof ModelFailure ? error.remedy : undefined;
    throw new ResponseError(LSPErrorCodes.RequestFailed, error.message, { remedy });
  } finally {
    listener.dispose();
    underWay.delete(job);
  }
}

/** It does not wait for the model: some editors block until a command has answered. */
export function inBackground(session: Session, name: string, work: (token: CancellationToken) => Promise<void>): void {
  void session.connection.window.createWorkDoneProgress().then(async (progress) => {
    progress.begin(`Judging ${name}`, undefined, undefined, true);
    try {
      await work(progress.token);
    } catch (error) {
      tell(session, `${name}: ${(error as Error).message}`);
    } finally {
      progress.done();
    }
  });
}

async function chosenModel(choice: JudgeRequest['choice'], { connection, client }: Session): Promise<Model> {
  if (choice.provider === 'editor') return editorModel(choice.model, connection);
  return modelFor(choice, { keyName: client.rich ? 'the API key' : undefined });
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
