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
import { toOffset, toRange, type View } from '../convert/positions.js';
import { moveWithinSkill, moveWithMentions, renameAgent } from '../refactor/move.js';
import { withoutLinks } from '../refactor/reach.js';
import { refuse, type Session } from '../session.js';
import type { CheckedSkill, SkillFile } from '../state/checked-skill.js';
import { insistOnFixable } from './fixes.js';
import { nameUnder } from './names.js';
import type { Bearer } from '../../../../shared/src/authoring/names.js';
import { findNamed } from '../../../../shared/src/plugins/names.js';
import { readPage } from '../../../../shared/src/plugins/parts.js';

interface Renameable {
  readonly view: View;
  readonly at: Span;
  readonly edit: (newName: string) => WorkspaceEdit;
}

/** On a name that a skill or a plugin defines, or on the path of a bundled file or folder. */
export function prepareRename(
  session: Session,
  params: TextDocumentPositionParams,
): { range: Range; placeholder: string } | null {
  const found = renameableAt(session, params);
  return found
    ? { range: toRange(found.view, found.at), placeholder: slice(found.view.document.text, found.at) }
    : null;
}

export function rename(session: Session, params: RenameParams): WorkspaceEdit | null {
  return renameableAt(session, params)?.edit(params.newName.trim()) ?? null;
}

function renameableAt(session: Session, params: TextDocumentPositionParams): Renameable | undefined {
  const found = session.workspace.fileAt(params.textDocument.uri);
  const inSkill = found && renameableInSkill(session, found, params);
  if (inSkill) return inSkill;
  const named = nameUnder(session, params);
  if (!named) return undefined;
  // The folders that a name may start with stay.
  const start = named.at.start + slice(named.view.document.text, named.at).lastIndexOf(':') + 1;
  return {
    view: named.view,
    at: { start, end: named.at.end },
    edit: (name) => renameBearer(session, named.bearer, name),
  };
}

function renameBearer(session: Session, bearer: Bearer, name: string): WorkspaceEdit {
  const { workspace } = session;
  const file = path.normalize(bearer.file);
  if (bearer.kind === 'skill') return renameSkill(session, workspace.check(file), name);
  const problem = nameProblem(name);
  if (problem) refuse(problem);
  if (!file.endsWith('.md')) refuse(`This command is defined in ${path.basename(file)}. Rename it there.`);
  const whole = bearer.name.slice(0, bearer.name.lastIndexOf(':') + 1) + name;
  if (whole === bearer.name) return {};
  const around = workspace.packages.pluginAround(file);
  if (around && findNamed(around.tree, around.plugin, whole, bearer.kind)) refuse(`${whole} already exists.`);
  if (bearer.kind === 'command')
    return moveWithMentions(session, undefined, { from: file, to: path.join(path.dirname(file), `${name}.md`) });
  if (!around || !nameSpanOf(readPage(around.tree, bearer.file)))
    refuse('Give the agent a name in its frontmatter first.');
  return renameAgent(session, { bearer, name: whole });
}

function renameableInSkill(
  session: Session,
  { checked, file, view }: SkillFile,
  { position }: TextDocumentPositionParams,
): Renameable | undefined {
  const { skill } = checked.report;
  const offset = toOffset(view, position);
  const name = file === undefined ? nameSpanOf(skill) : undefined;
  if (name && touches(name, offset))
    return { view, at: name, edit: (newName) => renameSkill(session, checked, newName) };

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
  return { view, at: reference.at, edit };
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
  return moveWithMentions(session, checked.path, { from: folder, to: path.join(path.dirname(folder), name) });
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
