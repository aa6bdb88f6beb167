import * as vscode from 'vscode';
import { COMMANDS, type DocumentParams, type NewSkillParams } from '../../../shared/src/protocol.js';
import { tabThroughBlanks } from '../blanks.js';
import { showBesideScorecard } from '../columns.js';
import { SKILL_FILES } from '../documents.js';
import type { Server } from '../server.js';
import { withoutIcons } from '../icons.js';
import { askSkillName } from './skill-name.js';

const USUAL_FOLDERS = {
  '.agents/skills': 'read by most hosts',
  '.claude/skills': 'read by Claude Code',
  skills: 'for a repository of skills to share',
};

export async function newSkill(server: Server, folder: vscode.Uri | undefined): Promise<void> {
  const skillFolders = vscode.workspace
    .findFiles(SKILL_FILES, '**/node_modules/**')
    .then((skills) => skills.map((skill) => vscode.Uri.joinPath(skill, '..')));
  const name = await askSkillName(async (name) =>
    folder
      ? entryNamed(name, folder)
      : (await skillFolders).find(({ path }) => path.toLowerCase().endsWith(`/${name}`)),
  );
  if (!name) return;
  const { templates } = await server.choices();
  const template = await vscode.window.showQuickPick(templates, {
    title: name,
    placeHolder: 'What kind of skill is it?',
  });
  const parent = template && (folder ?? (await chooseParent(name, await skillFolders)));
  if (!parent) return;
  const params: NewSkillParams = { parent: parent.toString(), name, template: template.id };
  const { uri } = await server.run<DocumentParams>(COMMANDS.newSkill, params);
  await tabThroughBlanks(await showBesideScorecard(uri, { preview: false }));
}

async function chooseParent(name: string, skillFolders: readonly vscode.Uri[]): Promise<vscode.Uri | undefined> {
  const likely = likelyParents(skillFolders);
  const inTheWay = await Promise.all(likely.map(({ uri }) => entryNamed(name, uri)));
  const offered = likely.filter((_, i) => !inTheWay[i]);
  const browse = { label: 'Another folder…', uri: undefined };
  const chosen = offered.length
    ? await vscode.window.showQuickPick([...offered, browse], { title: name, placeHolder: 'Where does it go?' })
    : browse;
  if (chosen !== browse) return chosen?.uri;
  const options = { canSelectFolders: true, canSelectFiles: false, openLabel: 'Create the skill here' };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

/** The folders that hold skills already, then those where hosts look. */
function likelyParents(skillFolders: readonly vscode.Uri[]): (vscode.QuickPickItem & { uri: vscode.Uri })[] {
  const inUse = skillFolders
    .map((skill) => ({ uri: vscode.Uri.joinPath(skill, '..'), description: 'has skills' }))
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
    .map((folder) => ({
      ...folder,
      label: withoutIcons(vscode.workspace.asRelativePath(folder.uri)),
      ...(skillFolders.some(({ path }) => `${folder.uri.path}/`.startsWith(`${path}/`)) && {
        detail: 'This is inside another skill, and would be copied along with it.',
      }),
    }));
}

/** In any letter case, which is the same name on most disks. */
async function entryNamed(name: string, folder: vscode.Uri): Promise<vscode.Uri | undefined> {
  const entries = await vscode.workspace.fs
    .readDirectory(folder)
    .then(undefined, (): [string, vscode.FileType][] => []);
  const [found] = entries.find(([each]) => each.toLowerCase() === name) ?? [];
  return found === undefined ? undefined : vscode.Uri.joinPath(folder, found);
}
