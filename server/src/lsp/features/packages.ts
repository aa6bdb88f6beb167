// The findings that belong to no one skill, as the editor gets them.
import path from 'node:path';
import { CodeActionKind, type CodeAction, type CodeActionParams, type Diagnostic } from 'vscode-languageserver';
import type { PlacedFinding } from '../../../../shared/src/analyze-package.js';
import type { Package } from '../../../../shared/src/plugins/package.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { touches } from '../../../../shared/src/text/span.js';
import { isProblem } from '../../reports/json.js';
import { isSkillFile } from '../../project/find-skills.js';
import { rootOfManifest } from '../../project/packages.js';
import { toDiagnostic, type FileDiagnostics } from '../convert/diagnostics.js';
import { toChange, toWorkspaceEdit } from '../convert/edits.js';
import { toSpan, type View } from '../convert/positions.js';
import { keyOfPath, keyOfUri, pathOf } from '../convert/uris.js';
import type { Session } from '../session.js';

export interface Shown {
  readonly pack: Package;
  readonly finding: PlacedFinding;
  readonly view: View;
}

export function packageFindingsIn({ workspace: { files, packages } }: Session, uri: string): Shown[] {
  const file = pathOf(uri);
  // No such finding is in a SKILL.md, so typing there checks no package.
  return (file === undefined || isSkillFile(files, file) ? [] : packages.around(file)).flatMap(({ pack, findings }) =>
    findings
      .filter((finding) => keyOfPath(path.normalize(finding.file)) === keyOfUri(uri))
      .map((finding) => ({ pack, finding, view: packages.view(pack, finding.file) })),
  );
}

export function packageDiagnosticsIn(session: Session, uri: string): FileDiagnostics[] {
  return byFile(session, packageFindingsIn(session, uri));
}

/** In files that are closed: all while the workspace's problems are shown, and else a fault in an open skill's manifest. */
export function closedPackageDiagnostics(session: Session): FileDiagnostics[] {
  const { workspace, survey } = session;
  const { packages, openFiles } = workspace;
  const ofOpenSkills = [...workspace.liveSkills()].flatMap(({ path: file }) => (file ? packages.around(file) : []));
  const isShown = (finding: PlacedFinding): boolean =>
    !openFiles.withPath(path.normalize(finding.file)) &&
    (survey.showsProblems || (isProblem(finding) && rootOfManifest(finding.file) !== undefined));
  const shown = [...new Set([...ofOpenSkills, ...(survey.showsProblems ? packages.inWorkspace() : [])])].flatMap(
    ({ pack, findings }) =>
      findings.filter(isShown).map((finding) => ({ pack, finding, view: packages.view(pack, finding.file) })),
  );
  return byFile(session, shown);
}

export function packageFixes(session: Session, { textDocument, range }: CodeActionParams): CodeAction[] {
  const { client } = session;
  return (client.actionLiterals ? packageFindingsIn(session, textDocument.uri) : []).flatMap((shown) => {
    const { finding, view } = shown;
    const { start, end } = toSpan(view, range);
    const isSelected = (finding.places ?? [finding]).some(({ at }) => touches(at, start, end));
    return (isSelected ? (finding.fixes ?? []) : []).map(({ title, edits }) => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(session, shown)],
      edit: toWorkspaceEdit(client, [toChange(view, edits())]),
    }));
  });
}

function byFile(session: Session, shown: readonly Shown[]): FileDiagnostics[] {
  return Array.from(
    groupBy(shown, ({ view }) => view.uri),
    ([uri, own]) => ({ uri, diagnostics: own.map((each) => diagnosticOf(session, each)) }),
  );
}

function diagnosticOf({ client, workspace }: Session, { pack, finding, view }: Shown): Diagnostic {
  return toDiagnostic(client, { view: (file = finding.file) => workspace.packages.view(pack, file) }, view, finding);
}
