import type { DidChangeTextDocumentParams, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { normalizeLineEnds } from '../../../../shared/src/text/lines.js';
import type { Buffers } from '../../files/files.js';
import { keyOfPath, keyOfUri, pathOf } from '../convert/uris.js';

export interface OpenFile {
  readonly key: string;
  /** Absent for a buffer that is no file. */
  readonly path: string | undefined;
  /** Changed in place by each edit. */
  readonly buffer: TextDocument;
  /** Most editors take a byte-order mark off the text that they send; this one did not. */
  readonly sentMark: boolean;
  /** What the file held when it was last seen on disk. */
  saved?: string;
}

/** The editor's buffers, which beat the disk. */
export class OpenFiles {
  private readonly files = new Map<string, OpenFile>();

  open({ uri, languageId, version, text }: TextDocumentItem): OpenFile {
    const buffer = TextDocument.create(uri, languageId, version, text);
    const file = { key: keyOfUri(uri), path: pathOf(uri), buffer, sentMark: text.startsWith('\uFEFF') };
    this.files.set(file.key, file);
    return file;
  }

  change({ textDocument, contentChanges }: DidChangeTextDocumentParams): OpenFile | undefined {
    const file = this.withUri(textDocument.uri);
    if (file) TextDocument.update(file.buffer, contentChanges, textDocument.version);
    return file;
  }

  close(uri: string): OpenFile | undefined {
    const file = this.withUri(uri);
    if (file) this.files.delete(file.key);
    return file;
  }

  withKey(key: string): OpenFile | undefined {
    return this.files.get(key);
  }

  withUri(uri: string): OpenFile | undefined {
    return this.files.get(keyOfUri(uri));
  }

  withPath(path: string): OpenFile | undefined {
    return this.files.get(keyOfPath(path));
  }

  /** The text that saving would write: a mark that the editor hides is still there, and hosts trip over it. */
  readonly buffers: Buffers = (file, saved) => {
    const open = this.withPath(file);
    const text = open?.buffer.getText();
    return open && !open.sentMark && saved?.startsWith('\uFEFF') && !text?.startsWith('\uFEFF')
      ? `\uFEFF${text}`
      : text;
  };

  all(): Iterable<OpenFile> {
    return this.files.values();
  }
}

/** An editor keeps the tab of a file that has gone. It counts only while it holds something that was never saved. */
export function isUnsaved({ buffer, saved }: OpenFile): boolean {
  const plain = (text: string | undefined): string | undefined =>
    text && normalizeLineEnds(text.replace(/^\uFEFF/, ''));
  return plain(buffer.getText()) !== plain(saved);
}
