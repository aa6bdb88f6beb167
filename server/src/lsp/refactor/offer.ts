// Puts a plan before the author: in the editor's preview where it has one, and else in words.
import { AnnotatedTextEdit, type ChangeAnnotation, type WorkspaceEdit } from 'vscode-languageserver';
import type { Follower } from '../../../../shared/src/authoring/move/moving.js';
import { positionAt } from '../../../../shared/src/skill/document.js';
import { replace } from '../../../../shared/src/text/edits.js';
import { slice } from '../../../../shared/src/text/span.js';
import type { Client } from '../client.js';
import { toChange, toTextEdit, toWorkspaceEdit, type Change } from '../convert/edits.js';
import { plain } from '../summaries.js';
import type { Plan } from './plan.js';

const MOST_NAMED = 5;

export function isSureEdit({ isSure, text }: Follower): boolean {
  return isSure && text !== undefined;
}

/** The edits come first, while the files are still where their URIs say. What is not sure is there unticked. */
export function toEdit(client: Client, { files }: Plan, renames: readonly Change[]): WorkspaceEdit {
  const changeAnnotations: Record<string, ChangeAnnotation> = {};
  const changes = files.flatMap(({ view, followers }) => {
    const edits = followers.flatMap((follower) => {
      // A place that nothing can mend is shown as an edit that changes nothing.
      const edit = toTextEdit(view, replace(follower, follower.text ?? slice(view.document.text, follower)));
      if (isSureEdit(follower) || !client.previewsEdits) return isSureEdit(follower) ? edit : [];
      const label = labelOf(follower);
      changeAnnotations[label] = { label, needsConfirmation: true };
      return AnnotatedTextEdit.replace(edit.range, edit.newText, label);
    });
    return edits.length > 0 ? { ...toChange(view, []), edits } : [];
  });
  const edit = toWorkspaceEdit(client, [...changes, ...renames]);
  return Object.keys(changeAnnotations).length > 0 ? { ...edit, changeAnnotations } : edit;
}

/** Names the places for which `holds` is true; nothing if there are none. */
export function inWords({ files }: Plan, holds: (follower: Follower) => boolean): string | undefined {
  const lines = files.flatMap(({ shownPath, view: { document }, followers }) =>
    followers.filter(holds).map((follower) => {
      const place = `${plain(shownPath, 120)}:${positionAt(document, follower.start).line + 1}`;
      return `"${plain(slice(document.text, follower))}" at ${place}. ${labelOf(follower)}.`;
    }),
  );
  const more = lines.length > MOST_NAMED ? [`And ${lines.length - MOST_NAMED} more.`] : [];
  return lines.length > 0 ? [...lines.slice(0, MOST_NAMED), ...more].join('\n') : undefined;
}

function labelOf({ isSure, problem }: Follower): string {
  if (!problem) return 'May mean another file of that name';
  return `${isSure ? 'Will' : 'May'} stop working: ${plain(problem, 120)}`;
}
