// Where VS Code's handling of a plain LSP answer is not what an author needs.
import type { Middleware } from 'vscode-languageclient/node';
import { COMMANDS } from '../../shared/src/protocol.js';
import { selectingNewBlank } from './blanks.js';
import { isSkill } from './documents.js';

export const MIDDLEWARE: Middleware = {
  executeCommand: (command, args, next): unknown =>
    command === COMMANDS.extractSection ? selectingNewBlank(() => next(command, args)) : next(command, args),
  // An empty answer would count as a refusal, and could block the rename of the file's own language.
  prepareRename: (document, position, token, next) =>
    isSkill(document) || document.languageId === 'markdown' ? next(document, position, token) : undefined,
};
