import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
} from 'vscode-languageserver';
import { SETTINGS_SECTION, type EditorSettings } from '../../../../shared/src/protocol.js';
import type { Announcer } from '../announcer.js';
import { optionsOf } from '../client.js';
import type { Session } from '../session.js';

/** Follows the editor's settings and folders. */
export function followConfiguration(session: Session, announcer: Announcer, params: InitializeParams): void {
  const { connection, client, workspace } = session;
  let sent = optionsOf(params).settings ?? {};
  let latestAsk = 0;

  const apply = (byRoot: readonly (readonly [string | undefined, EditorSettings])[]): void => {
    if (!workspace.preferences.setEditorSettings(new Map(byRoot))) return;
    workspace.reconsider();
    announcer.catchUp();
  };
  const readSettings = async (): Promise<void> => {
    if (!client.configuration) return apply([[undefined, sent]]);
    const ask = ++latestAsk;
    const roots = [undefined, ...workspace.roots.all()];
    const items = roots.map((root) => ({ scopeUri: root?.uri, section: SETTINGS_SECTION }));
    const answers = (await connection.workspace.getConfiguration(items)) as (EditorSettings | null)[] | null;
    if (ask === latestAsk) apply(roots.map((root, i) => [root?.path, { ...sent, ...answers?.[i] }]));
  };

  workspace.preferences.setEditorSettings(new Map([[undefined, sent]]));
  workspace.roots.change(params.workspaceFolders?.map(({ uri }) => uri) ?? [params.rootUri ?? ''], []);

  connection.onInitialized(() => {
    for (const place of workspace.index.placesAround()) workspace.index.scan(place);
    void readSettings();
    if (client.registersConfiguration)
      void connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION });
    // Any file can be bundled, and making a missing one clears its finding.
    if (client.watchesFiles)
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    sent = (settings as Record<string, EditorSettings | undefined> | null)?.[SETTINGS_SECTION] ?? sent;
    void readSettings();
  });
  connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event: { added, removed } }) => {
    const [come, gone] = [added.map(({ uri }) => uri), removed.map(({ uri }) => uri)];
    for (const place of workspace.index.placesAround(workspace.roots.change(come, gone))) workspace.index.scan(place);
    void readSettings();
  });
}
