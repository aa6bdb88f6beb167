import { DocumentDiagnosticReportKind } from 'vscode-languageserver';
import type { Announcer } from '../announcer.js';
import { pathOf } from '../convert/uris.js';
import { didRenameFiles, followLinks } from '../refactor/move.js';
import type { Session } from '../session.js';

/** Follows the editor's buffers and the disk. */
export function followChanges(session: Session, announcer: Announcer): void {
  const { connection, client, workspace, problems } = session;
  const changedOnDisk = (uris: readonly string[]): void => {
    followLinks(session);
    workspace.changedOnDisk(uris.flatMap((uri) => pathOf(uri) ?? []));
  };

  connection.onDidOpenTextDocument(({ textDocument }) => {
    followLinks(session);
    const file = workspace.open(textDocument);
    workspace.rereadUnwatched(client.watchesFiles);
    announcer.edited(file);
  });
  connection.onDidChangeTextDocument((params) => {
    const file = workspace.change(params);
    if (file) announcer.edits.add(file);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    followLinks(session);
    const file = workspace.openFiles.withUri(textDocument.uri);
    const owner = file && workspace.ownerOf(file);
    workspace.close(textDocument.uri);
    if (file) announcer.closed(file, owner);
  });
  connection.onDidSaveTextDocument(({ textDocument }) => {
    workspace.rereadUnwatched(client.watchesFiles);
    if (!client.watchesFiles) for (const root of workspace.roots.all()) workspace.index.scan(root.path);
    changedOnDisk([textDocument.uri]);
  });
  connection.onDidChangeWatchedFiles(({ changes }) => changedOnDisk(changes.map(({ uri }) => uri)));
  // A watcher is slower than these, and can lose sight of a folder that was renamed.
  connection.workspace.onDidCreateFiles(({ files }) => changedOnDisk(files.map(({ uri }) => uri)));
  connection.workspace.onDidDeleteFiles(({ files }) => changedOnDisk(files.map(({ uri }) => uri)));
  connection.workspace.onDidRenameFiles(({ files }) => {
    changedOnDisk(files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]));
    didRenameFiles(session);
  });
  connection.languages.diagnostics.on(({ textDocument }) => {
    announcer.catchUp();
    return { kind: DocumentDiagnosticReportKind.Full, items: problems.of(textDocument.uri) };
  });
}
