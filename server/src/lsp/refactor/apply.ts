import type { WorkspaceEdit } from 'vscode-languageserver';
import { REQUESTS, type SaveParams } from '../../../../shared/src/protocol.js';
import { uriOf } from '../convert/uris.js';
import { refuse, type Session } from '../session.js';

/** The editor makes the changes, so that they can be undone. `onDisk` are the paths that come or go by them. */
export async function apply(
  session: Session,
  label: string,
  edit: WorkspaceEdit,
  onDisk: string[] = [],
): Promise<void> {
  const { connection, workspace, client } = session;
  if (!client.appliesEdits)
    refuse('This editor does not let a language server change files. Make this change by hand.');
  const metadata = { isRefactoring: (edit.documentChanges?.length ?? 0) > 1 };
  const { applied, failureReason } = await connection.workspace.applyEdit({ label, edit, metadata });
  // An edit that is not applied is no failure where the author could turn a preview down.
  if (!applied && !edit.changeAnnotations)
    refuse(`The editor did not make the change: ${failureReason ?? 'the text may have changed meanwhile'}.`);
  workspace.changedOnDisk(onDisk);
}

/** LSP has no way to ask for this, so other editors leave it to the author. */
export async function save({ connection, client }: Session, files: readonly string[]): Promise<void> {
  const params: SaveParams = { uris: files.map((file) => uriOf(file)) };
  // A client written before this request refuses it.
  if (client.rich && files.length > 0) await connection.sendRequest(REQUESTS.save, params).catch(() => undefined);
}
