import { LSPErrorCodes, ResponseError, type Connection } from 'vscode-languageserver';
import type { Client } from './client.js';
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
}

/** Ends a request with a message for the user. */
export function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}
