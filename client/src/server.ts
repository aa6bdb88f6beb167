import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import {
  LanguageClient,
  LSPErrorCodes,
  ResponseError,
  State,
  TransportKind,
  type LanguageClientOptions,
  type MessageSignature,
} from 'vscode-languageclient/node';
import {
  NOTIFICATIONS,
  REQUESTS,
  SETTINGS_SECTION,
  type Choices,
  type InitializationOptions,
  type JudgeRequest,
  type LiveScore,
  type Scorecard,
  type SkillEntry,
  type TryAnswer,
  type TryParams,
} from '../../shared/src/protocol.js';
import { reveal, showBesideScorecard } from './columns.js';
import { askEditorModel } from './judge/editor-models.js';
import { MIDDLEWARE } from './middleware.js';
import { Queue } from './queue.js';
import { saveFiles } from './save.js';

const OPTIONS: LanguageClientOptions = {
  // A file of any kind may belong to a skill's bundle; the server ignores those that do not.
  documentSelector: [{ scheme: 'file' }, { scheme: 'untitled', language: 'skill' }],
  initializationOptions: { richClient: true } satisfies InitializationOptions,
  synchronize: { configurationSection: SETTINGS_SECTION },
  middleware: {
    ...MIDDLEWARE,
    window: {
      async showDocument({ uri, selection, takeFocus }) {
        await (selection ? reveal({ uri, range: selection }) : showBesideScorecard(uri, { preserveFocus: !takeFocus }));
        return { success: true };
      },
    },
  },
};

/** A refusal is shown by whoever asked. Left alone, the library shows it once more, as a fault with a code. */
class Client extends LanguageClient {
  override handleFailedRequest<Result>(
    type: MessageSignature,
    token: vscode.CancellationToken | undefined,
    error: unknown,
    ...rest: [defaultValue: Result, showNotification?: boolean, throwOnCancel?: boolean]
  ): Result {
    if (error instanceof ResponseError && error.code === LSPErrorCodes.RequestFailed) throw error;
    return super.handleFailedRequest(type, token, error, ...rest);
  }
}

/** The language server, started when it is first needed. */
export class Server {
  private readonly client: LanguageClient;
  /** The client reads this at each start. */
  private readonly launch = { env: {} };
  /** The client refuses to start while it stops, so what comes during a restart waits for this. */
  private readonly restarts = new Queue();
  private readonly scored = new vscode.EventEmitter<LiveScore>();
  private readonly skillsChanged = new vscode.EventEmitter<void>();
  private readonly testsChanged = new vscode.EventEmitter<void>();
  private readonly started = new vscode.EventEmitter<void>();
  private readonly stopped = new vscode.EventEmitter<void>();
  readonly onScore = this.scored.event;
  readonly onSkillsChanged = this.skillsChanged.event;
  readonly onTestsChanged = this.testsChanged.event;
  /** Also after a restart or a crash, when the server knows nothing of what it was asked before. */
  readonly onStart = this.started.event;
  readonly onStop = this.stopped.event;

  constructor(context: vscode.ExtensionContext) {
    const module = context.asAbsolutePath('dist/cli.js');
    const run = { module, args: ['lsp'], transport: TransportKind.stdio, options: this.launch };
    this.client = new Client(SETTINGS_SECTION, 'Skillgauge', run, OPTIONS);
    this.client.onNotification(NOTIFICATIONS.score, (score: LiveScore) => this.scored.fire(score));
    this.client.onNotification(NOTIFICATIONS.skillsChanged, () => this.skillsChanged.fire());
    this.client.onNotification(NOTIFICATIONS.testsChanged, () => this.testsChanged.fire());
    this.client.onRequest(REQUESTS.askModel, askEditorModel);
    this.client.onRequest(REQUESTS.save, saveFiles);
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) this.stopped.fire();
      if (newState === State.Running) for (const event of [this.started, this.skillsChanged]) event.fire();
    });
  }

  /** Does nothing more when it is running already. */
  async start(): Promise<void> {
    await this.restarts.settled();
    await this.client.start();
  }

  restart(): Promise<void> {
    return this.restarts.run(async () => {
      // One that is still starting cannot be stopped yet, and has the old environment.
      if (this.client.state === State.Starting) await this.client.start().catch(() => undefined);
      // A server that does not answer is killed, and that is the one most in need of a restart.
      if (this.client.isRunning()) await this.client.stop().catch(() => undefined);
      await this.client.start();
    });
  }

  /** Restarts the server if need be. A key goes this way because messages to the server can be traced to a log. */
  async useEnvironment(variables: Readonly<Record<string, string>>): Promise<void> {
    if (isDeepStrictEqual(variables, this.launch.env)) return;
    this.launch.env = variables;
    await this.restart();
  }

  async judge(what: 'judge' | 'judgeTests', params: JudgeRequest, token: vscode.CancellationToken): Promise<void> {
    await this.start();
    await this.client.sendRequest(REQUESTS[what], params, token);
  }

  tryRequest(params: TryParams): Promise<TryAnswer> {
    return this.request(REQUESTS.tryRequest, params);
  }

  scorecard(uri: string): Promise<Scorecard | null> {
    return this.request(REQUESTS.scorecard, { uri });
  }

  skills(): Promise<SkillEntry[]> {
    return this.request(REQUESTS.skills, {});
  }

  choices(): Promise<Choices> {
    return this.request(REQUESTS.choices, {});
  }

  /** Runs one of the server's `COMMANDS`. A refusal rejects with a message for the user. */
  run<Result = void>(command: string, argument?: object): Promise<Result> {
    return this.request('workspace/executeCommand', { command, arguments: argument ? [argument] : [] });
  }

  async dispose(): Promise<void> {
    if (this.client.isRunning()) await this.client.dispose();
  }

  private async request<Result>(method: string, params: object): Promise<Result> {
    await this.start();
    return this.client.sendRequest<Result>(method, params);
  }
}
