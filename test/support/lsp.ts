// An editor in miniature, which drives the built server over real standard input and output.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ENVIRONMENT } from './cli.js';
import { tempFolder } from './folders.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const PATIENCE_MS = 30_000;

/** What a well-equipped editor offers, short of pulling diagnostics. */
export const CAPABILITIES = {
  workspace: {
    applyEdit: true,
    configuration: true,
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] },
    didChangeWatchedFiles: { dynamicRegistration: true },
    codeLens: { refreshSupport: true },
  },
  textDocument: {
    publishDiagnostics: { relatedInformation: true },
    hover: { contentFormat: ['markdown'] },
    completion: { completionItem: { snippetSupport: true } },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
    rename: { prepareSupport: true },
  },
  window: { showDocument: { support: true } },
};

/** Those of an editor that shows a preview, in which what needs confirming is unticked. */
export const WITH_PREVIEW = {
  ...CAPABILITIES,
  workspace: {
    ...CAPABILITIES.workspace,
    workspaceEdit: { ...CAPABILITIES.workspace.workspaceEdit, changeAnnotationSupport: {} },
  },
};

export interface EditorOptions {
  readonly capabilities?: object;
  readonly initializationOptions?: object;
  /** The workspace's folders, relative to the one that holds the files; that one unless given. */
  readonly roots?: readonly string[];
  readonly settings?: (scopeUri: string | undefined) => unknown;
  /** The server's environment, which otherwise has no model and no stored judgment. */
  readonly env?: object;
}

const running = new Set<Editor>();

/** For `afterEach`. */
export function closeEditors() {
  for (const editor of running) editor.server.kill();
  running.clear();
}

export function startEditor(files: Record<string, string | Uint8Array> = {}, options: EditorOptions = {}) {
  return startEditorIn(tempFolder(files), options);
}

export async function startEditorIn(folder: string, options: EditorOptions = {}) {
  const editor = new Editor(folder, options);
  await editor.initialize();
  return editor;
}

/** Files are named by their path in `folder`, or by a URI. */
export class Editor {
  readonly server;
  readonly connection;
  /** Every notification and request from the server, in order. */
  readonly received = [];
  capabilities;
  private readonly buffers = new Map<string, TextDocument>();
  private readonly published = new Map();
  private readonly waiting = new Set<() => void>();

  constructor(
    readonly folder: string,
    public options: EditorOptions = {},
  ) {
    const env = { ...ENVIRONMENT, ...options.env };
    this.server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    this.connection = createMessageConnection(
      new StreamMessageReader(this.server.stdout),
      new StreamMessageWriter(this.server.stdin),
    );
    running.add(this);
    this.connection.onNotification((method, params) => this.receive(method, params));
    this.connection.onRequest((method, params) => {
      const answer = this.answer(method, params);
      this.receive(method, params);
      return answer;
    });
    this.connection.listen();
  }

  async initialize() {
    const { capabilities = CAPABILITIES, initializationOptions, roots = ['.'] } = this.options;
    const workspaceFolders = roots.length > 0 ? roots.map((name) => ({ name, uri: this.uri(name) })) : null;
    const params = { processId: process.pid, rootUri: null, workspaceFolders, capabilities, initializationOptions };
    this.capabilities = (await this.request('initialize', params)).capabilities;
    this.notify('initialized', {});
  }

  uri(file: string) {
    return /^\w{2,}:/.test(file) ? file : pathToFileURL(path.resolve(this.folder, file)).href;
  }

  /** Of the buffer if the file is open, else from disk. */
  text(file: string) {
    return this.buffers.get(this.uri(file))?.getText() ?? fs.readFileSync(new URL(this.uri(file)), 'utf8');
  }

  version(file: string) {
    return this.buffers.get(this.uri(file))?.version;
  }

  /** The position at the `|` in a piece of the file's text, or at the piece's start. */
  at(file: string, piece: string) {
    const offset = this.text(file).indexOf(piece.replace('|', ''));
    if (offset < 0) throw new Error(`${file} does not hold ${piece}`);
    return this.document(file).positionAt(offset + Math.max(0, piece.indexOf('|')));
  }

  end(file: string) {
    return this.document(file).positionAt(Infinity);
  }

  textIn(file: string, range) {
    return this.document(file).getText(range);
  }

  open(file: string, text = this.text(file), version = 1) {
    const uri = this.uri(file);
    const languageId = /^untitled:|skill\.md$/i.test(file) ? 'skill' : 'markdown';
    this.buffers.set(uri, TextDocument.create(uri, languageId, version, text));
    this.published.delete(uri);
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version, text } });
  }

  /** Without a range, the text takes the place of the whole. */
  change(file: string, text: string, range?: object) {
    this.notify('textDocument/didChange', this.edit(file, text, range));
  }

  /** As the edits reach a server that was busy while they were typed. */
  changeInOneWrite(file: string, texts: readonly string[]) {
    const method = 'textDocument/didChange';
    const bodies = texts.map((text) => JSON.stringify({ jsonrpc: '2.0', method, params: this.edit(file, text) }));
    this.server.stdin.write(bodies.map((body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).join(''));
  }

  private edit(file: string, text: string, range?: object) {
    const buffer = this.buffers.get(this.uri(file));
    const textDocument = { uri: buffer.uri, version: buffer.version + 1 };
    TextDocument.update(buffer, [{ text, range }], textDocument.version);
    return { textDocument, contentChanges: [{ text, range }] };
  }

  replace(file: string, old: string, text: string) {
    this.change(file, text, { start: this.at(file, old), end: this.at(file, `${old}|`) });
  }

  save(file: string) {
    fs.writeFileSync(new URL(this.uri(file)), this.text(file));
    this.notify('textDocument/didSave', { textDocument: { uri: this.uri(file) } });
  }

  close(file: string) {
    this.buffers.delete(this.uri(file));
    this.notify('textDocument/didClose', { textDocument: { uri: this.uri(file) } });
  }

  /** Tells the server of changes on disk, as a watcher would. */
  watched(...files: string[]) {
    this.notify('workspace/didChangeWatchedFiles', {
      changes: files.map((file) => ({ uri: this.uri(file), type: 2 })),
    });
  }

  notify(method: string, params?: object) {
    void this.connection.sendNotification(method, ...(params ? [params] : []));
  }

  request(method: string, ...params: unknown[]) {
    return this.connection.sendRequest(method, ...params);
  }

  ask(feature: string, file: string, params = {}, ...token) {
    return this.request(`textDocument/${feature}`, { textDocument: { uri: this.uri(file) }, ...params }, ...token);
  }

  askAt(feature: string, file: string, piece: string, params = {}) {
    return this.ask(feature, file, { position: this.at(file, piece), ...params });
  }

  actionsAt(file: string, piece: string, context = {}) {
    const start = this.at(file, piece);
    return this.ask('codeAction', file, { range: { start, end: start }, context: { diagnostics: [], ...context } });
  }

  async lensTitles(file: string) {
    return (await this.ask('codeLens', file)).map(({ command }) => command.title);
  }

  execute(command: string, argument?: object) {
    return this.request('workspace/executeCommand', { command, arguments: argument && [argument] });
  }

  /** Does what a code action, a command or a lens says. */
  async run(action) {
    if (action.edit) return this.apply(action.edit);
    const { command, arguments: given } = typeof action.command === 'string' ? action : action.command;
    await this.execute(command, given[0]);
  }

  /** Waits for those of the file's newest version, and for ones of which `holds` is true. */
  async diagnostics(file: string, holds = (_codes: string[]) => true) {
    const isAwaited = (last) =>
      last && last.version === this.version(file) && holds(last.diagnostics.map(({ code }) => code));
    await this.until(`diagnostics of ${file}`, () => isAwaited(this.published.get(this.uri(file))));
    return this.published.get(this.uri(file)).diagnostics;
  }

  /** Waits for a diagnostic of this rule. */
  async finding(file: string, rule: string) {
    return (await this.diagnostics(file, (codes) => codes.includes(rule))).find(({ code }) => code === rule);
  }

  /** Waits until there is no diagnostic of this rule. */
  async cleared(file: string, rule: string) {
    await this.diagnostics(file, (codes) => !codes.includes(rule));
  }

  /** The parameters of what the server has sent by this method so far. */
  sent(method: string) {
    return this.received.filter((message) => message.method === method).map(({ params }) => params);
  }

  /** Waits for such a message, and takes it out of `received`. */
  async next(method: string) {
    const index = () => this.received.findIndex((message) => message.method === method);
    await this.until(method, () => index() >= 0);
    return this.received.splice(index(), 1)[0].params;
  }

  async exitCode() {
    return this.server.exitCode ?? (await once(this.server, 'exit'))[0];
  }

  apply({ changes = {}, documentChanges = [] }, { ticksAll = true } = {}) {
    const versionless = Object.entries(changes).map(([uri, edits]) => ({
      textDocument: { uri, version: null },
      edits,
    }));
    for (const change of [...versionless, ...documentChanges]) {
      if (change.kind) this.applyToDisk(change);
      else this.applyToText(change, ticksAll);
    }
  }

  private applyToText({ textDocument: { uri, version }, edits }, ticksAll) {
    if (version !== null && version !== this.version(uri)) throw new Error(`An edit for version ${version} is stale`);
    const ticked = edits.filter(({ annotationId }) => !annotationId || ticksAll);
    const text = TextDocument.applyEdits(this.document(uri), ticked);
    if (this.buffers.has(uri)) this.change(uri, text);
    else fs.writeFileSync(new URL(uri), text);
  }

  private applyToDisk({ kind, uri, oldUri, newUri = uri }) {
    const target = fileURLToPath(newUri);
    if (fs.existsSync(target)) throw new Error(`${target} would be overwritten`);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (kind === 'create') return fs.writeFileSync(target, '');
    for (const open of [...this.buffers.keys()].filter((each) => `${each}/`.startsWith(`${oldUri}/`))) {
      this.save(open);
      this.close(open);
    }
    fs.renameSync(new URL(oldUri), target);
    this.notify('workspace/didRenameFiles', { files: [{ oldUri, newUri }] });
  }

  private document(file: string) {
    return TextDocument.create(this.uri(file), '', 0, this.text(file));
  }

  private answer(method: string, params) {
    if (method === 'workspace/configuration')
      return params.items.map(({ scopeUri }) => this.options.settings?.(scopeUri) ?? null);
    if (method === 'window/showMessageRequest') return params.actions[0] ?? null;
    if (method !== 'workspace/applyEdit') return null;
    this.apply(params.edit);
    return { applied: true };
  }

  private receive(method: string, params) {
    this.received.push({ method, params });
    if (method === 'textDocument/publishDiagnostics') this.published.set(params.uri, params);
    for (const check of this.waiting) check();
  }

  private until(what: string, holds: () => boolean) {
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Still waiting for ${what}`)), PATIENCE_MS);
      const check = () => {
        if (!holds()) return;
        clearTimeout(timer);
        this.waiting.delete(check);
        resolve();
      };
      this.waiting.add(check);
      check();
    });
  }
}
