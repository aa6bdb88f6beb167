import path from 'node:path';
import { RenameFile, type RenameFilesParams, type WorkspaceEdit } from 'vscode-languageserver';
import { editsForMoves, type Move } from '../../../../shared/src/authoring/move.js';
import { nameEdit } from '../../../../shared/src/authoring/skill-name.js';
import { nameProblem } from '../../../../shared/src/hosts/names.js';
import { textOf } from '../../../../shared/src/skill/frontmatter.js';
import { addTo } from '../../../../shared/src/text/groups.js';
import { Files } from '../../files/files.js';
import { skillFileFor, skillFileIn } from '../../project/find-skills.js';
import { isWithin, withForwardSlashes } from '../../workspace/paths.js';
import { toWorkspaceEdit, type Change } from '../convert/edits.js';
import { pathOf, uriOf } from '../convert/uris.js';
import { refuse, type Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { isTaken, siblingsOf } from '../state/disk.js';

import { changesIn } from './fixes.js';

/** The editor is about to move files by itself; these edits keep their mentions right. */
export function willRenameFiles(session: Session, { files }: RenameFilesParams): WorkspaceEdit | null {
  const moves = files.flatMap(({ oldUri, newUri }) => {
    const [from, to] = [pathOf(oldUri), pathOf(newUri)];
    return from && to ? { from, to } : [];
  });
  const disk = new Files();
  const owners = moves.flatMap(({ from }) => skillFileIn(disk, from) ?? skillFileFor(disk, from) ?? []);
  const changes = mentionChanges(session, owners, moves);
  return changes.length > 0 ? toWorkspaceEdit(session.client, changes) : null;
}

export function moveWithinSkill(session: Session, checked: CheckedSkill, from: string, to: string): Change[] {
  if (from === to) return [];
  if (!isWithin(checked.pathOf(''), to)) refuse("Choose a place within the skill's folder: nothing else is installed.");
  if (isWithin(from, to)) refuse('A folder cannot move into itself.');
  return moveWithMentions(session, checked, from, to);
}

/** The edits come first, while the files are still where their URIs say. */
export function moveWithMentions(session: Session, checked: CheckedSkill, from: string, to: string): Change[] {
  if (!session.client.renamesFiles) refuse('This editor does not let a language server rename files.');
  if (isTaken(to, session.workspace.openFiles, from)) refuse(`${path.basename(to)} already exists.`);
  const changes = mentionChanges(session, [checked.path ?? []].flat(), [{ from, to }]);
  return [...changes, RenameFile.create(uriOf(from), uriOf(to), { overwrite: false })];
}

/** In the skills that own what moves, and in their siblings. A skill whose folder is renamed gets that name. */
function mentionChanges({ workspace }: Session, owners: readonly string[], moves: readonly Move[]): Change[] {
  const mentionsFolder = (sibling: string, owner: string): boolean => {
    const { text, bundle } = workspace.read(sibling).source;
    const texts = [text, ...Array.from(bundle?.files.values() ?? [], (file) => file.text)];
    return texts.some((each) => each?.includes(`/${path.basename(path.dirname(owner))}`));
  };
  const skillFiles = [...new Set(owners)].flatMap((owner) => [
    owner,
    ...siblingsOf(owner).filter((sibling) => mentionsFolder(sibling, owner)),
  ]);
  const engineMoves = moves.map(({ from, to }) => ({ from: withForwardSlashes(from), to: withForwardSlashes(to) }));

  return [...new Set(skillFiles)].flatMap((skillFile) => {
    const checked = workspace.check(skillFile);
    const { skill } = checked.report;
    const edits = editsForMoves(skill, engineMoves);
    const name = path.basename(moves.find(({ from }) => from === path.dirname(skillFile))?.to ?? '');
    const renamed = !nameProblem(name) && name !== textOf(skill.frontmatter, 'name') && nameEdit(skill, name);
    if (renamed) addTo(edits, undefined, renamed);
    return changesIn(checked, edits);
  });
}
