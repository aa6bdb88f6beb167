import type { Location, ReportingDescriptor, Result } from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import type { Severity } from '../../../shared/src/ids.js';
import { RULES } from '../../../shared/src/rules/index.js';
import { printable } from '../../../shared/src/text/escape.js';
import { jsonArray } from './json-text.js';
import { allFound, type FindingResult, type RunResult } from './json.js';
import { jsonText } from './safe-json.js';
import { listedFindings, type View } from './view.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const LEVELS: Readonly<Record<Severity, Result.level>> = {
  error: 'error',
  warning: 'warning',
  info: 'note',
  hint: 'note',
};

export function* sarifReport(run: RunResult, view: View): Iterable<string> {
  const driver = { name: manifest.displayName, version: manifest.version, rules: ruleDescriptors() };
  const notifications = run.gate.failures.map(({ path, message }) => ({
    level: 'error',
    message: messageOf(message),
    locations: path === undefined ? undefined : [locationOf(path)],
  }));
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications: notifications }];
  const head = jsonText({ tool: { driver }, invocations, columnKind: 'utf16CodeUnits' });
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[${head.slice(0, -1)},"results":`;
  yield* jsonArray(resultsOf(run, view), jsonText);
  yield '}]}\n';
}

function ruleDescriptors(): ReportingDescriptor[] {
  return RULES.map(({ id, severity, docs }) => ({
    id,
    shortDescription: { text: docs.summary },
    fullDescription: { text: docs.why },
    help: { text: `${docs.why} Run "skillgauge explain ${id}" for examples.` },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
}

function* resultsOf(run: RunResult, view: View): Iterable<Result> {
  for (const found of allFound(run))
    for (const finding of listedFindings(found, { ...view, verbose: true }))
      yield {
        ruleId: finding.rule,
        level: LEVELS[finding.severity],
        message: messageOf(finding.message),
        locations: [locationOf(finding.file, finding)],
        relatedLocations: finding.related?.map((place, id) => ({ id, ...locationOf(place.file, place) })),
        partialFingerprints: { 'skillgauge/v1': finding.fingerprint },
      };
}

/** In a SARIF message, `[text](target)` is a link. */
function messageOf(message: string): { text: string } {
  return { text: printable(message.includes('](') ? message.replace(/[[\]\\]/g, '\\$&') : message) };
}

function locationOf(file: string, at?: FindingResult): Location {
  const uri = file.split('/').map(encodeURIComponent).join('/');
  const region = at && { startLine: at.line, startColumn: at.column, endLine: at.endLine, endColumn: at.endColumn };
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}
