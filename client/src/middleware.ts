// Where VS Code's handling of a plain LSP answer is not what an author needs.
import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { COMMANDS } from '../../shared/src/protocol.js';
import { selectingNewBlank } from './blanks.js';
import { isSkill } from './documents.js';
import { showingFailure } from './failures.js';
import { keepFocusIfRenamedTo } from './keep-focus.js';

export const MIDDLEWARE: Middleware = {
  executeCommand: (command, args, next): unknown =>
    command === COMMANDS.extractSection ? selectingNewBlank(() => next(command, args)) : next(command, args),
  // An empty answer would count as a refusal, and could block the rename of the file's own language.
  prepareRename: (document, position, token, next) =>
    isSkill(document) || document.languageId === 'markdown' ? next(document, position, token) : undefined,
  // On a refusal VS Code says nothing, and lets its own Markdown rename go ahead. An empty edit ends the matter.
  provideRenameEdits: async (document, position, newName, token, next) => {
    let edit: vscode.WorkspaceEdit | null | undefined = new vscode.WorkspaceEdit();
    await showingFailure(async () => (edit = await next(document, position, newName, token)));
    const { uri } = document;
    if (isSkill(document)) keepFocusIfRenamedTo(vscode.Uri.joinPath(uri, '../..', newName, posix.basename(uri.path)));
    return edit;
  },
};
