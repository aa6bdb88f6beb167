import * as vscode from 'vscode';
import { COMMANDS, type DocumentParams, type NewSkillParams } from '../../../shared/src/protocol.js';
import { tabThroughBlanks } from '../blanks.js';
import { SKILL_FILES } from '../documents.js';
import type { Server } from '../server.js';
import { withoutIcons } from '../icons.js';

const NAME = /^(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/;
const USUAL_FOLDERS = {
  '.agents/skills': 'read by most hosts',
  '.claude/skills': 'read by Claude Code',
  skills: 'for a repository of skills to share',
};

export async function newSkill(server: Server, folder: vscode.Uri | undefined): Promise<void> {
  const name = await vscode.window.showInputBox({
    title: 'New skill',
    prompt: 'Its name, which is also the name of its folder.',
    placeHolder: 'release-notes',
    validateInput: (text) =>
      // A hyphen at the end is a name on its way; the server refuses one that stays there.
      !text || NAME.test(text.replace(/(?<=.)-$/, '')) ? undefined : 'Use up to 64 of a-z, 0-9 and single hyphens.',
  });
  if (!name) return;
  const { templates } = await server.choices();
  const template = await vscode.window.showQuickPick(templates, {
    title: name,
    placeHolder: 'What kind of skill is it?',
  });
  const parent = template && (folder ?? (await chooseParent(name)));
  if (!parent) return;
  const params: NewSkillParams = { parent: parent.toString(), name, template: template.id };
  const { uri } = await server.run<DocumentParams>(COMMANDS.newSkill, params);
  await tabThroughBlanks(await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false }));
}

async function chooseParent(name: string): Promise<vscode.Uri | undefined> {
  const offered = await likelyParents();
  const browse = { label: 'Another folder…', uri: undefined };
  const chosen = offered.length
    ? await vscode.window.showQuickPick([...offered, browse], { title: name, placeHolder: 'Where does it go?' })
    : browse;
  if (chosen !== browse) return chosen?.uri;
  const options = { canSelectFolders: true, canSelectFiles: false, openLabel: 'Create the skill here' };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

/** The folders that hold skills already, then those where hosts look. */
async function likelyParents(): Promise<(vscode.QuickPickItem & { uri: vscode.Uri })[]> {
  const skills = await vscode.workspace.findFiles(SKILL_FILES, '**/node_modules/**', 200);
  const inUse = skills
    .map((skill) => ({ uri: vscode.Uri.joinPath(skill, '..', '..'), description: 'has skills' }))
    .filter(({ uri }) => vscode.workspace.getWorkspaceFolder(uri))
    .sort((a, b) => a.uri.path.localeCompare(b.uri.path));
  const usual = (vscode.workspace.workspaceFolders ?? []).flatMap((root) =>
    Object.entries(USUAL_FOLDERS).map(([path, description]) => ({
      uri: vscode.Uri.joinPath(root.uri, path),
      description,
    })),
  );
  return [...inUse, ...usual]
    .filter(({ uri }, index, all) => all.findIndex((other) => other.uri.path === uri.path) === index)
    .map((folder) => ({ ...folder, label: withoutIcons(vscode.workspace.asRelativePath(folder.uri)) }));
}
