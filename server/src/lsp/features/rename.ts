import path from 'node:path';
import type { Range, RenameParams, TextDocumentPositionParams, WorkspaceEdit } from 'vscode-languageserver';
import { referenceAt } from '../../../../shared/src/authoring/reference-at.js';
import { nameEdit, nameSpanOf } from '../../../../shared/src/authoring/skill-name.js';
import { nameProblem } from '../../../../shared/src/hosts/names.js';
import { SKILL_FILE } from '../../../../shared/src/measures/references/types.js';
import { slice, touches, type Span } from '../../../../shared/src/text/span.js';
import { Files, repositoryOf } from '../../files/files.js';
import { statOf } from '../../workspace/paths.js';
import { toChange, toWorkspaceEdit } from '../convert/edits.js';
import { toOffset, toRange } from '../convert/positions.js';
import { moveWithinSkill, moveWithMentions } from '../refactor/move.js';
import { withoutLinks } from '../refactor/reach.js';
import { refuse, type Session } from '../session.js';
import type { CheckedSkill, SkillFile } from '../state/checked-skill.js';
import { insistOnFixable } from './fixes.js';

interface Renameable {
  readonly at: Span;
  readonly edit: (newName: string) => WorkspaceEdit;
}

/** On the value of `name`, or on the path of a bundled file or folder. */
export function prepareRename(
  session: Session,
  params: TextDocumentPositionParams,
): { range: Range; placeholder: string } | null {
  const found = session.workspace.fileAt(params.textDocument.uri);
  const at = found && renameableAt(session, found, params)?.at;
  return at ? { range: toRange(found.view, at), placeholder: slice(found.view.document.text, at) } : null;
}

export function rename(session: Session, params: RenameParams): WorkspaceEdit | null {
  const found = session.workspace.fileAt(params.textDocument.uri);
  return (found && renameableAt(session, found, params)?.edit(params.newName.trim())) ?? null;
}

function renameableAt(
  session: Session,
  { checked, file, view }: SkillFile,
  { position }: TextDocumentPositionParams,
): Renameable | undefined {
  const { skill } = checked.report;
  const offset = toOffset(view, position);
  const name = file === undefined ? nameSpanOf(skill) : undefined;
  if (name && touches(name, offset)) return { at: name, edit: (newName) => renameSkill(session, checked, newName) };

  const reference = referenceAt(skill, view.document, offset);
  const target = reference?.target;
  if (!reference || (target?.kind !== 'file' && target?.kind !== 'folder')) return undefined;
  if (!target.path || target.path === SKILL_FILE || !touches(reference.at, offset) || !reference.path) return undefined;
  const edit = (newName: string): WorkspaceEdit => {
    if (!newName) refuse('Type the new path.');
    const written = reference.form === 'link' ? newName.replaceAll('%20', ' ') : newName;
    const to = path.resolve(checked.pathOf(target.from), written);
    return moveWithinSkill(session, checked, checked.pathOf(target.path), to);
  };
  return { at: reference.at, edit };
}

function renameSkill(session: Session, checked: CheckedSkill, name: string): WorkspaceEdit {
  const problem = nameProblem(name);
  if (problem) refuse(problem);
  insistOnFixable(checked);
  const folder = checked.path === undefined ? undefined : realFolderOf(session, path.dirname(checked.path));
  if (folder === undefined || path.basename(folder) === name || mustStay(session, folder))
    return toWorkspaceEdit(session.client, [
      toChange(checked.view(), [nameEdit(checked.report.skill, name) ?? []].flat()),
    ]);
  return moveWithMentions(session, checked, { from: folder, to: path.join(path.dirname(folder), name) });
}

/** From the side of a link, it is still the skill that is renamed. */
function realFolderOf({ workspace }: Session, folder: string): string {
  const disk = new Files();
  if (disk.list(path.dirname(folder))?.entries.get(path.basename(folder)) !== 'link') return folder;
  const top = repositoryOf(disk, path.dirname(folder)) ?? workspace.roots.around(path.dirname(folder));
  const real = top && withoutLinks(disk, { top }, folder);
  return (
    real ?? refuse('This skill is a link to a folder outside this project, which others may use. Rename it there.')
  );
}

/** A repository is installed under the skill's name anyway, and VS Code loses a window whose folder is renamed. */
function mustStay({ workspace, client }: Session, folder: string): boolean {
  return statOf(path.join(folder, '.git')) !== undefined || (client.rich && workspace.roots.around(folder) === folder);
}
