import * as vscode from 'vscode';
import { COMMANDS, type FixParams } from '../../shared/src/protocol.js';
import { reveal } from './columns.js';
import { keepFocusIfRenamedTo } from './keep-focus.js';
import type { Server } from './server.js';

/** Puts the cursor there first, so that the author sees the edit, and can undo it or type on. */
export async function applyFix(server: Server, fix: FixParams): Promise<void> {
  const { start } = fix.range;
  await reveal({ uri: fix.uri, range: { start, end: start } });
  if (fix.rule === 'wrong-file-name')
    keepFocusIfRenamedTo(vscode.Uri.joinPath(vscode.Uri.parse(fix.uri), '../SKILL.md'));
  await server.run(COMMANDS.applyFix, fix);
}
