import fs from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import { isSkill, isSkillPath, SKILL_FILES } from './documents.js';
import { Queue } from './queue.js';

const NEVER_SEARCHED = /[\\/](?:\.git|node_modules)(?:[\\/]|$)/;

/** Calls back as soon as the window has a skill, however that comes into it. */
export function onFirstSkill(onFound: () => void): vscode.Disposable {
  const found = (): void => {
    watching.dispose();
    onFound();
  };
  const search = async (): Promise<void> => {
    if ((await vscode.workspace.findFiles(SKILL_FILES, '**/node_modules/**', 1)).length > 0) found();
  };
  // A folder that is moved in is reported without the files in it.
  const watcher = vscode.workspace.createFileSystemWatcher('**/*', false, true, true);
  const looks = new Queue();
  const watching = vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(({ fsPath }) =>
      looks.run(async () => {
        if (await holdsSkill(fsPath)) found();
      }),
    ),
    vscode.workspace.onDidChangeWorkspaceFolders(search),
    vscode.workspace.onDidOpenTextDocument((document) => isSkill(document) && found()),
  );
  if (vscode.workspace.textDocuments.some(isSkill)) found();
  else void search();
  return watching;
}

/** It reads only what is new, where a search would go through the whole workspace for each file of a build. */
async function holdsSkill(place: string, mayBeFolder = true): Promise<boolean> {
  if (NEVER_SEARCHED.test(place)) return false;
  const entries = mayBeFolder ? await fs.readdir(place, { withFileTypes: true }).catch(() => []) : [];
  for (const entry of entries) if (await holdsSkill(path.join(place, entry.name), entry.isDirectory())) return true;
  return isSkillPath(place);
}
