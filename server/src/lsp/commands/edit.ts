import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CreateFile } from 'vscode-languageserver';

import { addSuppression } from '../../../../shared/src/config/add-suppression.js';
import { CONFIG_FILE_NAME } from '../../../../shared/src/config/resolve.js';
import type { DocumentParams, FixParams, RenameFileParams, SuppressParams } from '../../../../shared/src/protocol.js';
import { suppressionFixes } from '../../../../shared/src/authoring/suppress.js';
import { normalizeLineEnds } from '../../../../shared/src/text/lines.js';
import { relativePath, statOf } from '../../workspace/paths.js';
import { readText } from '../../workspace/read-text.js';
import { toChange, toWorkspaceEdit, type Change } from '../convert/edits.js';
import { toRange } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import { fileFixOf } from '../features/file-fixes.js';
import { fixAllEdits, fixesOf } from '../features/fixes.js';
import { apply, save } from '../refactor/apply.js';
import { followLinks, moveWithinSkill } from '../refactor/move.js';
import { refuse, tell, type Session } from '../session.js';
import { viewOf } from '../state/checked-skill.js';
import { fileAt, placeOnDisk, skillAround } from './arguments.js';

export async function applyFix(session: Session, { uri, rule, range, title }: FixParams): Promise<void> {
  const found = fileAt(session, uri);
  const { checked, file, view } = found;
  const findings = checked.report.findings.filter(
    (each) => each.rule.id === rule && each.file === file && isDeepStrictEqual(toRange(view, each.at), range),
  );
  const toFile = findings
    .map((finding) => fileFixOf(session.client, found, finding))
    .find((each) => each?.title === title);
  if (toFile) return toFile.run(session);
  const fix = findings
    .flatMap((finding) => [...fixesOf(found, finding), ...suppressionFixes(finding, checked.report.skill)])
    .find((each) => each.title === title);
  if (!fix) refuse('The text has changed since this fix was offered.');
  await applyChanges(session, title, [toChange(view, fix.edits())]);
}

export async function fixAll(session: Session, { uri }: DocumentParams): Promise<void> {
  const found = fileAt(session, uri);
  const edits = fixAllEdits(found);
  if (edits.length > 0) return applyChanges(session, 'Apply all safe fixes', [toChange(found.view, edits)]);
  tell(session, 'Nothing in this file has a safe fix. A fix that could change the meaning is offered on its finding.');
}

/** In the skill's config or, if it has none, in a new one at the top of its repository or workspace folder. */
export async function suppress(session: Session, { uri, rule }: SuppressParams): Promise<void> {
  const { preferences, roots, openFiles } = session.workspace;
  const checked = skillAround(session, uri);
  const skillFile = checked.path ?? refuse('Save the skill first.');
  const top = checked.report.skill.source.repository ?? roots.around(skillFile) ?? path.dirname(skillFile);
  const file = preferences.of(skillFile).config?.file ?? path.join(top, CONFIG_FILE_NAME);
  const open = openFiles.withPath(file);
  const { text: onDisk, encoding } = readText(file);
  if (encoding !== 'utf-8') refuse(`Save ${CONFIG_FILE_NAME} as UTF-8 first.`);
  const saved = openFiles.buffers(file, onDisk) ?? onDisk;
  const edit = addSuppression(saved, relativePath(path.dirname(file), skillFile), rule);
  if (!edit) refuse(`Mend ${CONFIG_FILE_NAME} first.`);
  const document = { file: undefined, text: normalizeLineEnds(saved), sections: [], memo: [] };
  const change = toChange(
    viewOf(document, saved, open, () => uriOf(file)),
    [edit],
  );
  const creation = statOf(file) ? [] : [CreateFile.create(uriOf(file), { overwrite: false })];
  if (creation.length > 0 && !session.client.createsFiles)
    refuse('This editor does not let a language server create files.');
  await applyChanges(session, `Silence ${rule}`, [...creation, change], [file]);
  // The config is seldom in view, and unsaved it would silence the rule here but not in CI.
  await save(session, [file]);
}

export async function renameFile(session: Session, { uri, newUri }: RenameFileParams): Promise<void> {
  const checked = skillAround(session, uri);
  const [from, to] = [placeOnDisk(uri), placeOnDisk(newUri)];
  if (from === checked.path || !statOf(from)) refuse('Choose a bundled file. To rename the skill, rename its "name".');
  await apply(session, `Rename ${path.basename(from)}`, moveWithinSkill(session, checked, from, to), [from, to]);
  followLinks(session);
}

function applyChanges(session: Session, label: string, changes: Change[], onDisk?: string[]): Promise<void> {
  return apply(session, label, toWorkspaceEdit(session.client, changes), onDisk);
}
