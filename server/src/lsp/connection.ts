import { Console } from 'node:console';
import {
  AbstractMessageWriter,
  createConnection,
  ErrorCodes,
  Message,
  StreamMessageReader,
  type Connection,
  type MessageStrategy,
  type ResponseMessage,
} from 'vscode-languageserver/node';

/** Time for the messages that came with the end of the input to be handled. */
const LAST_MESSAGES_MS = 200;

/**
 * A connection over standard input and output that refuses what comes before `initialize` or after `shutdown`.
 * `beforeNonEdit` is called before each message but an edit is handled.
 */
export function connectOverStdio(beforeNonEdit: () => void): Connection {
  // Standard output is the protocol's alone.
  globalThis.console = new Console(process.stderr);
  const writer = new StdoutWriter();
  let phase: 'new' | 'running' | 'shut down' = 'new';

  const messageStrategy: MessageStrategy = {
    handleMessage: (message, next) => {
      if (!Message.isNotification(message) || message.method !== 'textDocument/didChange') beforeNonEdit();
      if (!Message.isRequest(message)) {
        const isDropped = phase !== 'running' && Message.isNotification(message) && message.method !== 'exit';
        return isDropped ? undefined : next(message);
      }
      if (phase === (message.method === 'initialize' ? 'new' : 'running')) {
        phase = message.method === 'shutdown' ? 'shut down' : 'running';
        return next(message);
      }
      const error =
        phase === 'new'
          ? { code: ErrorCodes.ServerNotInitialized, message: 'Send "initialize" first.' }
          : { code: ErrorCodes.InvalidRequest, message: `The server is already ${phase}.` };
      const response: ResponseMessage = { jsonrpc: '2.0', id: message.id, error };
      return writer.write(response);
    },
  };

  process.stdin.on('close', () => setTimeout(() => process.exit(phase === 'shut down' ? 0 : 1), LAST_MESSAGES_MS));
  process.stdout.on('error', () => process.exit(1));
  // A refresh that the client refuses, or a fault in background work, costs that work and not the session.
  process.on('uncaughtException', (error) => console.error(error));
  return createConnection(new StreamMessageReader(process.stdin), writer, { messageStrategy });
}

/** One write for each message, at once. The library's writer queues each and takes two, which a keystroke can feel. */
class StdoutWriter extends AbstractMessageWriter {
  write(message: Message): Promise<void> {
    const json = JSON.stringify(message);
    process.stdout.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
    return Promise.resolve();
  }

  end(): void {}
}
