// Fixes that no edit to a text can make.
import path from 'node:path';
import { SKILL_FILE } from '../../../../shared/src/measures/references/types.js';
import { byteOrderMark } from '../../../../shared/src/rules/framing/byte-order-mark.js';
import { wrongFileName } from '../../../../shared/src/rules/framing/wrong-file-name.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { statOf } from '../../workspace/paths.js';
import { readText } from '../../workspace/read-text.js';
import { UserError } from '../../workspace/user-error.js';
import { replaceFile } from '../../workspace/write.js';
import type { Client } from '../client.js';
import { apply, save } from '../refactor/apply.js';
import { moveWithMentions } from '../refactor/move.js';
import { refuse, tell, type Session } from '../session.js';
import type { CheckedSkill, SkillFile } from '../state/checked-skill.js';
import { isUnsaved } from '../state/open-files.js';

export interface FileFix {
  readonly title: string;
  readonly run: (session: Session) => Promise<void>;
}

export function fileFixOf(
  client: Client,
  { checked, view }: SkillFile,
  { rule, fixes }: RuleFinding,
): FileFix | undefined {
  const file = checked.path;
  if (file === undefined) return undefined;
  if (rule === wrongFileName && client.renamesFiles)
    return { title: `Rename the file to ${SKILL_FILE}`, run: (session) => respell(session, checked, file) };
  const isHidden =
    rule === byteOrderMark && view.hidesMark && (checked.report.skill.source.encoding ?? 'utf-8') === 'utf-8';
  return isHidden && fixes?.[0] ? { title: fixes[0].title, run: (session) => removeMark(session, file) } : undefined;
}

async function respell(session: Session, checked: CheckedSkill, from: string): Promise<void> {
  const to = checked.pathOf(SKILL_FILE);
  const edit = moveWithMentions(session, checked.path, { from, to });
  const ignoresCase = statOf(to) !== undefined;
  await apply(session, `Rename ${path.basename(from)}`, edit, [from, to]);
  if (ignoresCase && checked.report.skill.source.repository)
    tell(
      session,
      `This disk ignores case, so git sees no change. In the skill's folder, run: git mv ${path.basename(from)} ${SKILL_FILE}`,
    );
}

/** An editor hides the mark and writes it back on saving, until it has read the file without one. */
async function removeMark(session: Session, file: string): Promise<void> {
  const { workspace } = session;
  await save(session, [file]);
  const [open, { text }] = [workspace.openFiles.withPath(file), readText(file)];
  if (open && isUnsaved({ ...open, saved: text })) refuse('Save the file first.');
  try {
    replaceFile(file, [text.replace(/^\uFEFF/, '')], text);
  } catch (error) {
    throw error instanceof UserError ? refuse(error.message) : error;
  }
  workspace.changedOnDisk([file]);
}
