import { CreateFile, type TextDocumentEdit } from 'vscode-languageserver';
import { exactly } from '../../../../shared/src/authoring/exact.js';
import { chapterAt, type Chapter } from '../../../../shared/src/authoring/extract/chapter.js';
import { filledInWithin } from '../../../../shared/src/authoring/extract/filled-in.js';
import { extractChapter } from '../../../../shared/src/authoring/extract/index.js';
import { editsFromOutside, type Cut } from '../../../../shared/src/authoring/extract/links.js';
import { isFixable } from '../../../../shared/src/fix.js';
import type { ExtractParams } from '../../../../shared/src/protocol.js';
import { isMarkdown, positionAt } from '../../../../shared/src/skill/document.js';
import { slice } from '../../../../shared/src/text/span.js';
import { Files } from '../../files/files.js';
import { DISK } from '../../files/store.js';
import { isWithin, relativePath } from '../../workspace/paths.js';
import { fileAt } from '../commands/arguments.js';
import { toChange, toWorkspaceEdit } from '../convert/edits.js';
import { FILE_START, toOffset } from '../convert/positions.js';
import { insistOnFixable } from '../features/fixes.js';
import { refuse, type Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { isTaken } from '../state/disk.js';
import { plain } from '../summaries.js';
import { apply } from './apply.js';
import { reachOf, viewOfOther, withoutLinks } from './reach.js';

export async function extractSection(session: Session, { uri, line }: ExtractParams): Promise<void> {
  const { checked, file, view } = fileAt(session, uri);
  const { report } = checked;
  if (!report.skill.bundle) refuse('Save the skill first.');
  if (!session.client.createsFiles) refuse('This editor does not let a language server create files.');
  insistOnFixable(checked);
  const chapter =
    file === undefined ? chapterAt(exactly(report.skill), toOffset(view, { line, character: 0 })) : undefined;
  if (!chapter) refuse('Put the cursor in a section of SKILL.md that has a heading and some text.');
  insistOnPlainText(checked, chapter);
  const { path, text, edits, cut } = extractChapter(report, chapter, (each) =>
    isTaken(checked.pathOf(each), session.workspace.openFiles),
  );
  const newUri = checked.uriOf(path);
  const changes = [
    CreateFile.create(newUri, { overwrite: false }),
    {
      textDocument: { uri: newUri, version: null },
      edits: [{ range: FILE_START, newText: text.replaceAll('\n', view.lineEnd) }],
    },
    ...Array.from(edits, ([each, inFile]) =>
      isFixable(report.skill, each) ? toChange(checked.view(each), inFile) : cannotEdit(each ?? ''),
    ),
    ...changesOutside(session, checked, cut),
  ];
  await apply(session, `Extract to ${path}`, toWorkspaceEdit(session.client, changes), [checked.pathOf(path)]);
}

function insistOnPlainText({ report }: CheckedSkill, chapter: Chapter): void {
  const at = filledInWithin(report, chapter);
  if (!at) return;
  const [what, line] = [plain(slice(report.skill.text, at)), positionAt(report.skill, at.start).line + 1];
  refuse(
    `Nothing was extracted: a host fills in ${what} (line ${line}) only in SKILL.md. Move that line out of the section first.`,
  );
}

/** A README or another skill may link to a heading. */
function changesOutside({ workspace }: Session, checked: CheckedSkill, cut: Cut): TextDocumentEdit[] {
  const disk = new Files(DISK, workspace.openFiles.buffers);
  const reach = reachOf(workspace, disk, checked.pathOf(''));
  const [folder, skillFile] = [checked.pathOf(''), checked.path ?? ''].map(
    (file) => withoutLinks(disk, reach, file) ?? file,
  ) as [string, string];
  return reach.files
    .filter((file) => isMarkdown(file) && !isWithin(folder, file) && /skill\.md#/i.test(disk.read(file).text))
    .flatMap((file) => {
      const { view, isEditable } = viewOfOther(workspace, disk, reach, file);
      const edits = editsFromOutside(cut, view.document, relativePath(reach.top, skillFile));
      return edits.length === 0 ? [] : isEditable ? toChange(view, edits) : cannotEdit(relativePath(reach.top, file));
    });
}

function cannotEdit(file: string): never {
  refuse(
    `Nothing was extracted: ${plain(file, 120)} links to a heading that would move, and is linked, ignored or not in UTF-8.`,
  );
}
