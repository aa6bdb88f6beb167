import {
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
  type InitializeParams,
} from 'vscode-languageserver';
import {
  NOTIFICATIONS,
  REQUESTS,
  type DocumentParams,
  type JudgeRequest,
  type TryParams,
} from '../../../shared/src/protocol.js';
import { tuneV8ForEditing } from '../run/v8-tuning.js';
import { Announcer } from './announcer.js';
import { capabilitiesFor } from './capabilities.js';
import { clientOf } from './client.js';
import { executeCommand } from './commands/index.js';
import { judge } from './commands/judge.js';
import { connectOverStdio } from './connection.js';
import { choices } from './features/choices.js';
import { codeActions } from './features/code-actions.js';
import { completions } from './features/completion.js';
import { followConfiguration } from './features/configuration.js';
import { hover } from './features/hover/index.js';
import { inlayHints } from './features/inlay-hints.js';
import { codeLenses } from './features/lenses.js';

import { definitions, documentLinks } from './features/navigation.js';
import { prepareRename, rename } from './features/rename.js';
import { scorecard } from './features/scorecard.js';
import { documentSymbols, workspaceSymbols } from './features/symbols.js';
import { followChanges } from './features/sync.js';
import { LastMove } from './refactor/last-move.js';
import { willRenameFiles } from './refactor/move.js';
import type { Session } from './session.js';
import { LastCommit } from './state/last-commit.js';
import { Pace } from './state/pace.js';
import { Problems } from './state/problems.js';
import { Survey } from './state/survey.js';
import { Workspace } from './state/workspace.js';
import { references } from './features/names.js';
import { judgeTests, tryRequest } from './commands/triggers.js';

/** Serves LSP on standard input and output until the client says `exit` or goes away. */
export function startServer(): void {
  tuneV8ForEditing();
  let announcer: Announcer | undefined;
  const connection = connectOverStdio(() => announcer?.edits.flush());
  connection.onInitialize((params) => {
    const session = createSession(connection, params);
    announcer = new Announcer(session);
    followChanges(session, announcer);
    followConfiguration(session, announcer, params);
    answerRequests(session);
    connection.onShutdown(() => [session.workspace, session.survey, announcer].forEach((part) => part?.stop()));
    return { capabilities: capabilitiesFor(session.client), serverInfo: { name: 'skillgauge' } };
  });
  connection.listen();
}

function createSession(connection: Connection, params: InitializeParams): Session {
  const client = clientOf(params);
  const pace = new Pace();
  const workspace = new Workspace(pace);
  const problems = new Problems(connection, client, workspace.openFiles);
  const survey = new Survey(workspace, problems, client, pace, () => {
    if (client.rich) void connection.sendNotification(NOTIFICATIONS.skillsChanged);
  });
  process.stdin.on('data', () => pace.noteInput());
  return { connection, client, workspace, problems, survey, lastMove: new LastMove() };
}

function answerRequests(session: Session): void {
  const { connection, survey } = session;
  const lastCommit = new LastCommit();
  connection.onCodeLens(({ textDocument }) => codeLenses(session, textDocument.uri));
  connection.onHover((params) => hover(session, params));
  connection.onCodeAction((params) => codeActions(session, params));
  connection.onCompletion((params) => completions(session, params));
  connection.languages.inlayHint.on((params) => inlayHints(session, params));
  connection.onDocumentLinks(({ textDocument }) => documentLinks(session, textDocument.uri));
  connection.onDefinition((params) => definitions(session, params));
  connection.onReferences((params) => references(session, params));
  connection.onDocumentSymbol(({ textDocument }) => documentSymbols(session, textDocument.uri));
  connection.onWorkspaceSymbol(({ query }) => workspaceSymbols(session, query));
  connection.onPrepareRename((params) => prepareRename(session, params));
  connection.onRenameRequest((params) => rename(session, params));
  connection.workspace.onWillRenameFiles((params) => willRenameFiles(session, params));
  connection.onExecuteCommand((params) => executeCommand(session, params));
  connection.onRequest(REQUESTS.scorecard, ({ uri }: DocumentParams) => scorecard(session, lastCommit, uri));
  connection.onRequest(REQUESTS.choices, choices);
  connection.onRequest(REQUESTS.judge, (params: JudgeRequest, token: CancellationToken) =>
    judge(session, params, token),
  );
  connection.onRequest(REQUESTS.tryRequest, (params: TryParams) => tryRequest(session, params));
  connection.onRequest(REQUESTS.judgeTests, (params: JudgeRequest, token: CancellationToken) =>
    judgeTests(session, params, token),
  );
  // The token comes last, whether or not the client sent parameters.
  connection.onRequest(REQUESTS.skills, async (...given: unknown[]) => {
    const token = given.at(-1) as CancellationToken;
    const entries = await survey.entries(token);
    return token.isCancellationRequested ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : entries;
  });
}
