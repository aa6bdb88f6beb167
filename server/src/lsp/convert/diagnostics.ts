import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
import type { Severity } from '../../../../shared/src/ids.js';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import type { ConfigFile } from '../../project/config-files.js';
import type { Client } from '../client.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { toLocation, toRange, toRangeOfPositions, type View } from './positions.js';
import type { ConfigProblem } from '../../../../shared/src/config/parse.js';

export const SOURCE = 'skillgauge';

const LSP_SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export interface FileDiagnostics {
  readonly uri: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** For SKILL.md and each bundled file that has a finding. */
export function diagnosticsByFile(client: Client, checked: CheckedSkill): FileDiagnostics[] {
  const byFile = groupBy(checked.report.findings, ({ file }) => file);
  return Array.from(byFile, ([file, findings]) => {
    const view = checked.view(file);
    return { uri: view.uri, diagnostics: findings.map((finding) => toDiagnostic(client, checked, view, finding)) };
  });
}

/** `checked` gives the views of related places. */
export function toDiagnostic(
  client: Client,
  checked: Pick<CheckedSkill, 'view'>,
  view: View,
  finding: RuleFinding,
): Diagnostic {
  const { rule, severity, message, at, related } = finding;
  return {
    range: toRange(view, at),
    severity: LSP_SEVERITIES[severity],
    code: rule.id,
    source: SOURCE,
    message,
    tags: finding.known && [DiagnosticTag.Unnecessary],
    relatedInformation: client.relatedInformation
      ? related?.map((place) => ({ location: toLocation(checked.view(place.file), place.at), message: place.message }))
      : undefined,
  };
}

/** A baseline that cannot be read leaves the rest of the config in force. */
export function configDiagnostics({ problems }: ConfigFile, ofBaseline?: ConfigProblem): Diagnostic[] {
  const diagnosticOf = ({ message, start, end }: ConfigProblem, after = ''): Diagnostic => ({
    range: toRangeOfPositions(start, end),
    severity: DiagnosticSeverity.Error,
    code: 'invalid-config',
    source: SOURCE,
    message: maskSecrets(message) + after,
  });
  return ofBaseline
    ? [diagnosticOf(ofBaseline)]
    : problems.map((problem) => diagnosticOf(problem, ' Skills are checked with the defaults until this is mended.'));
}
