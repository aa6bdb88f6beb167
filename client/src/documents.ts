import * as vscode from 'vscode';

export const SKILL_FILES = '**/[Ss][Kk][Ii][Ll][Ll].md';

/** VS Code gives a SKILL.md the language `skill`; older versions call it Markdown. */
export function isSkill({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === 'skill' || isSkillPath(uri.path);
}

export function isSkillPath(path: string): boolean {
  return /[\\/]skill\.md$/i.test(path);
}

/** The server may spell a URI in another way than VS Code does: `C:` or `c%3A`. */
export function canonicalUri(uri: string): string {
  return vscode.Uri.parse(uri).toString();
}
