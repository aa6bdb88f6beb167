import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  type Connection,
} from 'vscode-languageserver';
import type { Client } from './client.js';
import type { LastMove } from './refactor/last-move.js';
import type { Problems } from './state/problems.js';
import type { Survey } from './state/survey.js';
import type { Workspace } from './state/workspace.js';

/** What every feature works with. */
export interface Session {
  readonly connection: Connection;
  readonly client: Client;
  readonly workspace: Workspace;
  readonly problems: Problems;
  readonly survey: Survey;
  readonly lastMove: LastMove;
}

export function tell({ connection }: Session, message: string, type: MessageType = MessageType.Info): void {
  void connection.sendNotification(ShowMessageNotification.type, { type, message });
}

/** Ends a request with a message for the user. */
export function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}
