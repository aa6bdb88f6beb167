import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CreateFile, type TextDocumentEdit } from 'vscode-languageserver';
import { chapterAt, extractChapter } from '../../../../shared/src/authoring/extract.js';
import { addSuppression } from '../../../../shared/src/config/add-suppression.js';
import { CONFIG_FILE_NAME } from '../../../../shared/src/config/resolve.js';
import type {
  DocumentParams,
  ExtractParams,
  FixParams,
  RenameFileParams,
  SuppressParams,
} from '../../../../shared/src/protocol.js';
import { suppressionFixes } from '../../../../shared/src/authoring/suppress.js';
import { normalizeLineEnds } from '../../../../shared/src/text/lines.js';
import { relativePath, statOf } from '../../workspace/paths.js';
import { readText } from '../../workspace/read-text.js';
import { toChange, toWorkspaceEdit, type Change } from '../convert/edits.js';
import { FILE_START, toOffset, toRange } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import { changesIn, fixAllEdits, fixesOf, insistOnFixable } from '../features/fixes.js';
import { moveWithinSkill } from '../features/move-files.js';
import { refuse, type Session } from '../session.js';
import { viewOf } from '../state/checked-skill.js';
import { isTaken } from '../state/disk.js';

import { fileAt, placeOnDisk, skillAround } from './arguments.js';
import { tell } from './show.js';

export async function applyFix(session: Session, { uri, rule, range, title }: FixParams): Promise<void> {
  const found = fileAt(session, uri);
  const { checked, file, view } = found;
  const fix = checked.report.findings
    .filter((each) => each.rule.id === rule && each.file === file && isDeepStrictEqual(toRange(view, each.at), range))
    .flatMap((finding) => [...fixesOf(found, finding), ...suppressionFixes(finding, checked.report.skill)])
    .find((each) => each.title === title);
  if (!fix) refuse('The text has changed since this fix was offered.');
  await apply(session, title, [toChange(view, fix.edits())]);
}

export async function fixAll(session: Session, { uri }: DocumentParams): Promise<void> {
  const found = fileAt(session, uri);
  const edits = fixAllEdits(found);
  if (edits.length > 0) return apply(session, 'Apply all safe fixes', [toChange(found.view, edits)]);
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
  await apply(session, `Silence ${rule}`, statOf(file) ? [change] : [creation(session, uriOf(file)), change], [file]);
}

export async function extractSection(session: Session, { uri, line }: ExtractParams): Promise<void> {
  const { checked, file, view } = fileAt(session, uri);
  const { skill } = checked.report;
  if (!skill.bundle) refuse('Save the skill first.');
  insistOnFixable(checked);
  const chapter = file === undefined ? chapterAt(skill, toOffset(view, { line, character: 0 })) : undefined;
  if (!chapter) refuse('Put the cursor in a section of SKILL.md that has a heading and some text.');
  const extraction = extractChapter(skill, chapter, (each) =>
    isTaken(checked.pathOf(each), session.workspace.openFiles),
  );
  const newUri = checked.uriOf(extraction.path);
  const content: TextDocumentEdit = {
    textDocument: { uri: newUri, version: null },
    edits: [{ range: FILE_START, newText: extraction.text.replaceAll('\n', view.lineEnd) }],
  };
  const changes = [creation(session, newUri), content, ...changesIn(checked, extraction.edits)];
  await apply(session, `Extract to ${extraction.path}`, changes, [checked.pathOf(extraction.path)]);
}

export async function renameFile(session: Session, { uri, newUri }: RenameFileParams): Promise<void> {
  const checked = skillAround(session, uri);
  const [from, to] = [placeOnDisk(uri), placeOnDisk(newUri)];
  if (from === checked.path || !statOf(from)) refuse('Choose a bundled file. To rename the skill, rename its "name".');
  await apply(session, `Rename ${path.basename(from)}`, moveWithinSkill(session, checked, from, to), [from, to]);
}

function creation({ client }: Session, uri: string): Change {
  if (!client.createsFiles) refuse('This editor does not let a language server create files.');
  return CreateFile.create(uri, { overwrite: false });
}

/** The editor makes the changes, so that they can be undone. `onDisk` are the paths that come or go by them. */
async function apply(session: Session, label: string, changes: Change[], onDisk: string[] = []): Promise<void> {
  const { connection, client, workspace } = session;
  const edit = toWorkspaceEdit(client, changes);
  const { applied, failureReason } = await connection.workspace.applyEdit({
    label,
    edit,
    metadata: { isRefactoring: changes.length > 1 },
  });
  if (!applied)
    refuse(`The editor did not make the change: ${failureReason ?? 'the text may have changed meanwhile'}.`);
  workspace.changedOnDisk(onDisk);
}
