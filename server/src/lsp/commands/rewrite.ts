import { AnnotatedTextEdit, type WorkspaceEdit } from 'vscode-languageserver';
import { remarksOf } from '../../../../shared/src/judge/apply.js';
import { editFor, reportAfter } from '../../../../shared/src/judge/rewrites.js';
import type { RewriteParams } from '../../../../shared/src/protocol.js';
import type { Edit } from '../../../../shared/src/text/edits.js';
import { toChange, toTextEdit, toWorkspaceEdit } from '../convert/edits.js';
import type { View } from '../convert/positions.js';
import { refuse, type Session } from '../session.js';
import { skillAround } from './arguments.js';
import { apply } from '../refactor/apply.js';

const LABEL = "The model's rewrite";

export async function applyRewrite(session: Session, { uri, quote }: RewriteParams): Promise<void> {
  const { client } = session;
  const checked = skillAround(session, uri);
  const remark = remarksOf(checked.judgments).find((each) => each.rewrite && each.quote === quote);
  const edit = remark && editFor(remark, checked.report);
  if (!edit) refuse('The passage has changed since this rewrite was offered.');
  // It passed when it was made, but the text around it may have changed.
  if (!reportAfter(edit, checked.unjudged)) refuse('This rewrite would now add a problem to the skill.');
  const view = checked.view();
  const workspaceEdit = client.previewsEdits
    ? previewed(view, edit)
    : toWorkspaceEdit(client, [toChange(view, [edit])]);
  await apply(session, LABEL, workspaceEdit);
}

function previewed(view: View, edit: Edit): WorkspaceEdit {
  const { range, newText } = toTextEdit(view, edit);
  return {
    documentChanges: [{ ...toChange(view, []), edits: [AnnotatedTextEdit.replace(range, newText, 'rewrite')] }],
    changeAnnotations: { rewrite: { label: LABEL, needsConfirmation: true } },
  };
}
