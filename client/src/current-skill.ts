import * as vscode from 'vscode';
import type { Scorecard } from '../../shared/src/protocol.js';
import type { Server } from './server.js';

/** The skill that was last worked on. It stays so while other files, such as its report, are active. */
export class CurrentSkill implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onChange = this.changed.event;
  /** The latest first. Only the server knows which of them lie in a skill. */
  private files: readonly string[] = [];
  private readonly subscription = vscode.window.onDidChangeActiveTextEditor((editor) => this.followEditor(editor));

  constructor(private readonly server: Server) {
    for (const editor of [...vscode.window.visibleTextEditors, vscode.window.activeTextEditor])
      this.followEditor(editor);
  }

  follow(uri: string): void {
    this.files = [...new Set([uri, ...this.files])];
    this.changed.fire();
  }

  async scorecard(): Promise<Scorecard | null> {
    const { files } = this;
    let card: Scorecard | null = null;
    for (const uri of files) card ??= await this.server.scorecard(uri);
    // The latest file is kept, since it may yet become part of a skill.
    if (files === this.files) this.files = [...new Set(files.slice(0, 1).concat(card?.uri ?? []))];
    return card;
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private followEditor(editor: vscode.TextEditor | undefined): void {
    if (editor) this.follow(editor.document.uri.toString());
  }
}
