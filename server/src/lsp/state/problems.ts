import type { Connection, Diagnostic } from 'vscode-languageserver';
import type { Client } from '../client.js';
import type { FileDiagnostics } from '../convert/diagnostics.js';
import { keyOfUri } from '../convert/uris.js';
import type { OpenFiles } from './open-files.js';

const NONE = '[]';

/** The diagnostics that the client has been given. A push replaces a file's whole list, so its sources are merged here. */
export class Problems {
  /** By file, then by source, such as a skill. */
  private readonly files = new Map<string, Map<string, FileDiagnostics>>();
  private readonly sources = new Map<string, ReadonlyMap<string, FileDiagnostics>>();
  private readonly pushed = new Map<string, { readonly uri: string; readonly json: string }>();
  private readonly changed = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
    private readonly openFiles: OpenFiles,
  ) {}

  /** Replaces all that this source says. Nothing is sent before `push`. */
  set(source: string, files: readonly FileDiagnostics[]): void {
    const byKey = new Map(files.map((file) => [keyOfUri(file.uri), file]));
    for (const [key, { uri }] of [...(this.sources.get(source) ?? []), ...byKey]) {
      const [bySource, file] = [this.files.get(key) ?? new Map<string, FileDiagnostics>(), byKey.get(key)];
      if (file) this.files.set(key, bySource.set(source, file));
      else if (bySource.delete(source) && bySource.size === 0) this.files.delete(key);
      this.changed.set(key, uri);
    }
    if (byKey.size > 0) this.sources.set(source, byKey);
    else this.sources.delete(source);
  }

  /** Takes back what a source says of one file. */
  withdraw(source: string, uri: string): void {
    const said = this.sources.get(source);
    if (said?.has(keyOfUri(uri)))
      this.set(
        source,
        [...said].flatMap(([key, file]) => (key === keyOfUri(uri) ? [] : file)),
      );
  }

  of(uri: string): Diagnostic[] {
    return [...(this.files.get(keyOfUri(uri))?.values() ?? [])].flatMap(({ diagnostics }) => diagnostics);
  }

  /**
   * Sends the lists that have changed, and first that of `always` whether it has or not. Tells whether another open
   * file's list may have changed.
   */
  push(always?: string): boolean {
    if (always !== undefined) {
      this.changed.delete(keyOfUri(always));
      this.pushFile(keyOfUri(always), always, true);
    }
    for (const [key, uri] of this.changed) this.pushFile(key, uri, false);
    const hasOtherOpenFile = [...this.changed.keys()].some((key) => this.openFiles.withKey(key));
    this.changed.clear();
    return hasOtherOpenFile;
  }

  private pushFile(key: string, closedUri: string, always: boolean): void {
    const open = this.openFiles.withKey(key)?.buffer;
    const uri = open?.uri ?? closedUri;
    const isPulled = open !== undefined && this.client.pulls;
    const diagnostics = isPulled ? [] : this.of(uri);
    const json = JSON.stringify(diagnostics);
    const before = this.pushed.get(key);
    if (json === (before?.json ?? NONE) && (!always || isPulled)) return;

    if (before && before.uri !== uri) void this.connection.sendDiagnostics({ uri: before.uri, diagnostics: [] });
    void this.connection.sendDiagnostics({ uri, version: open?.version, diagnostics });
    if (json === NONE) this.pushed.delete(key);
    else this.pushed.set(key, { uri, json });
  }
}
