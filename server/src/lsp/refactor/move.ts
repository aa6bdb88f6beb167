// Renames and moves, whether we propose them or the editor does.
import path from 'node:path';
import { MessageType, RenameFile, type RenameFilesParams, type WorkspaceEdit } from 'vscode-languageserver';
import type { Move } from '../../../../shared/src/authoring/move/moving.js';
import { UNQUOTABLE } from '../../../../shared/src/authoring/move/quoting.js';
import { isSkillFileName } from '../../../../shared/src/skill/source.js';
import { foldersUpFrom, isWithin, relativePath, statOf } from '../../workspace/paths.js';
import { causeOf } from '../../workspace/user-error.js';
import type { Change } from '../convert/edits.js';
import { pathOf, uriOf } from '../convert/uris.js';
import { refuse, tell, type Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { isTaken } from '../state/disk.js';
import { save } from './apply.js';
import { detourTo } from './last-move.js';
import { inWords, isSureEdit, toEdit } from './offer.js';
import { planMoves, planRenaming, type Plan } from './plan.js';
import type { Renaming } from './names.js';

/** The editor is about to move files by itself; these edits keep their mentions right. */
export function willRenameFiles(session: Session, { files }: RenameFilesParams): WorkspaceEdit | null {
  const { workspace, lastMove, client } = session;
  const moves = files.flatMap(({ oldUri, newUri }) => {
    const [from, to] = [pathOf(oldUri), pathOf(newUri)];
    return from && to ? { from, to } : [];
  });
  if (
    moves.some((move) => lastMove.isUnderWay(move, (ours) => planMoves(workspace, ours.moves.slice(0, 1), ours.opened)))
  )
    return null;
  const plan = planMoves(workspace, moves);
  if (!plan) return null;
  lastMove.expect(plan, { isOurs: false });
  tellWhatIsLeft(session, plan);
  const edit = toEdit(client, plan, []);
  return Object.keys(edit.documentChanges ?? edit.changes ?? {}).length > 0 ? edit : null;
}

export function moveWithinSkill(session: Session, checked: CheckedSkill, from: string, to: string): WorkspaceEdit {
  const folder = checked.pathOf('');
  if (from === to) return {};
  if (!isWithin(folder, to)) refuse("Choose a place within the skill's folder: nothing else is installed.");
  if (isWithin(from, to)) refuse('A folder cannot move into itself.');
  if (UNQUOTABLE.test(relativePath(folder, to))) refuse('Choose a name without quotation marks, `$`, `|` or `!`.');
  if (isSkillFileName(path.basename(to))) refuse('A host would take a file of that name for a skill.');
  const file = [...foldersUpFrom(path.dirname(to))].find((above) => statOf(above)?.isFile());
  if (file) refuse(`${path.basename(file)} is a file, not a folder.`);
  return moveWithMentions(session, checked.path, { from, to });
}

/** `opened` is the skill as the editor knows it. */
export function moveWithMentions(session: Session, opened: string | undefined, move: Move): WorkspaceEdit {
  const { client, workspace, lastMove } = session;
  if (!client.renamesFiles) refuse('This editor does not let a language server rename files.');
  const plan = planMoves(workspace, [move], opened) ?? refuse('Save the skill first.');
  const taken = plan.moves.find(({ from, to }) => isTaken(to, workspace.openFiles, from));
  if (taken)
    refuse(
      `${taken === plan.moves[0] ? path.basename(taken.to) : relativePath(path.resolve(opened ?? move.from, '../..'), taken.to)} already exists.`,
    );
  const broken = !client.previewsEdits && inWords(plan, ({ isSure, problem }) => isSure && problem !== undefined);
  if (broken) refuse(`Nothing was renamed. Change this first:\n${broken}`);
  lastMove.expect(plan, { isOurs: true });
  tellWhatIsLeft(session, plan);
  // Links first: an editor reads an open file again under its new name.
  return toEdit(
    client,
    plan,
    plan.moves.toReversed().flatMap((each) => renamesFor(session, each)),
  );
}

export function renameAgent(session: Session, renaming: Renaming): WorkspaceEdit {
  const plan = planRenaming(session.workspace, renaming);
  tellWhatIsLeft(session, plan);
  return toEdit(session.client, plan, []);
}

/** After any news of the disk. */
export function followLinks(session: Session): void {
  try {
    session.workspace.changedOnDisk(session.lastMove.followLinks());
  } catch (error) {
    tell(session, `A symbolic link to the renamed file could not be changed: ${causeOf(error)}.`, MessageType.Warning);
  }
}

/** The files are renamed on disk at once, so edits that stayed unsaved would leave the skill broken there. */
export function didRenameFiles(session: Session): void {
  void save(session, session.lastMove.takeUnsaved());
}

function tellWhatIsLeft(session: Session, plan: Plan): void {
  const left = !session.client.previewsEdits && inWords(plan, (follower) => !isSureEdit(follower));
  if (left) tell(session, `The rename leaves these as they are:\n${left}`, MessageType.Warning);
}

/** Where the disk ignores case, most editors take the new spelling for a file in the way. */
function renamesFor({ client }: Session, { from, to }: Move): Change[] {
  const isRespelt = !client.rich && from.toLowerCase() === to.toLowerCase();
  const steps = isRespelt ? [from, detourTo(to), to] : [from, to];
  return steps.slice(1).map((step, i) => RenameFile.create(uriOf(steps[i] ?? from), uriOf(step), { overwrite: false }));
}
