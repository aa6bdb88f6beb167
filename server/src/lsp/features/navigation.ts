import type { DefinitionParams, DocumentLink, Location } from 'vscode-languageserver';
import { referenceAt, wholeSpanOf } from '../../../../shared/src/authoring/reference-at.js';
import { findAnchor } from '../../../../shared/src/measures/references/anchors.js';
import { referencesOf } from '../../../../shared/src/measures/references/index.js';
import { SKILL_FILE, type Reference } from '../../../../shared/src/measures/references/types.js';
import { statOf } from '../../workspace/paths.js';
import { FILE_START, toLocation, toOffset, toRange } from '../convert/positions.js';
import type { Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { definitionOf, nameUnder } from './names.js';

export function documentLinks({ workspace }: Session, uri: string): DocumentLink[] {
  const found = workspace.fileAt(uri);
  if (!found) return [];
  const { checked, view } = found;
  return referencesOf(checked.report.skill, view.document).flatMap((reference) => {
    const [only, ...others] = destinationsOf(reference, checked);
    if (!only || others.length > 0) return [];
    const { line } = only.range.start;
    return { range: toRange(view, wholeSpanOf(reference)), target: line > 0 ? `${only.uri}#L${line + 1}` : only.uri };
  });
}

export function definitions(session: Session, params: DefinitionParams): Location[] {
  const found = session.workspace.fileAt(params.textDocument.uri);
  const reference =
    found && referenceAt(found.checked.report.skill, found.view.document, toOffset(found.view, params.position));
  if (reference) return destinationsOf(reference, found.checked);
  const bearer = nameUnder(session, params)?.bearer;
  return bearer ? [definitionOf(bearer)] : [];
}

/** Files only: an editor cannot open a folder as a document. */
function destinationsOf({ target, anchor }: Reference, checked: CheckedSkill): Location[] {
  const paths = target.kind === 'several' ? target.paths : 'from' in target ? [target.path] : [];
  return paths.flatMap((path) => {
    if (path !== SKILL_FILE && !checked.report.skill.bundle?.files.has(path))
      return statOf(checked.pathOf(path))?.isFile() ? { uri: checked.uriOf(path), range: FILE_START } : [];
    const file = path === SKILL_FILE ? undefined : path;
    const view = anchor && checked.view(file);
    const heading = view && findAnchor(view.document, anchor.name);
    return heading ? toLocation(view, heading.at) : { uri: checked.uriOf(file), range: FILE_START };
  });
}
