import type { Location, Notification, ReportingDescriptor, Result } from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import type { Severity } from '../../../shared/src/ids.js';
import { RULES } from '../../../shared/src/rules/index.js';
import { printable } from '../../../shared/src/text/escape.js';
import { jsonArray } from './json-text.js';
import type { FindingResult, RunResult } from './json.js';
import { jsonText } from './safe-json.js';
import { repositoryPaths } from './repository-paths.js';
import { gravestFirst, type View } from './view.js';
import { counted, grouped } from '../../../shared/src/text/wording.js';
import { HOUSE_PREFIX } from '../../../shared/src/settings.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const LEVELS: Readonly<Record<Severity, Result.level>> = {
  error: 'error',
  warning: 'warning',
  info: 'note',
  hint: 'note',
};

/** GitHub shows no more, and rejects a file with five times as many. */
const MOST_RESULTS = 5_000;
const MOST_RELATED = 100;

export function* sarifReport(run: RunResult, view: View): Iterable<string> {
  const [all, inRepository] = [gravestFirst(run, { ...view, quiet: false }), repositoryPaths()];
  const findings = all.slice(0, MOST_RESULTS);
  const driver = {
    name: manifest.displayName,
    version: manifest.version,
    rules: [...ruleDescriptors(), ...houseDescriptors(findings)],
  };
  const notifications: Notification[] = run.gate.failures.map(({ path, message }) => ({
    level: 'error',
    message: messageOf(message),
    locations: path === undefined ? undefined : [locationOf(inRepository(path))],
  }));
  if (all.length > MOST_RESULTS)
    notifications.push({
      level: 'warning',
      message: { text: `Of ${counted(all.length, 'finding')}, the gravest ${grouped(MOST_RESULTS)} are listed.` },
    });
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications: notifications }];
  const head = jsonText({ tool: { driver }, invocations, columnKind: 'utf16CodeUnits' });
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[${head.slice(0, -1)},"results":`;
  yield* jsonArray(resultsOf(findings, inRepository), jsonText);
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

function houseDescriptors(findings: readonly FindingResult[]): ReportingDescriptor[] {
  const ids = new Set(findings.map(({ rule }) => rule).filter((id) => id.startsWith(HOUSE_PREFIX)));
  return Array.from(ids, (id) => {
    const text = `The house rule ${id.slice(HOUSE_PREFIX.length)}.`;
    return {
      id,
      shortDescription: { text },
      fullDescription: { text },
      help: { text: `Run "skillgauge explain ${id}".` },
    };
  });
}

function* resultsOf(findings: readonly FindingResult[], inRepository: (shown: string) => string): Iterable<Result> {
  const counts = new Map<string, number>();
  for (const finding of findings) {
    const { rule, severity, message, fingerprint, related } = finding;
    const file = inRepository(finding.file);
    const key = `${file} ${fingerprint}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    yield {
      ruleId: rule,
      level: LEVELS[severity],
      message: messageOf(message),
      locations: [locationOf(file, finding)],
      relatedLocations: related
        ?.slice(0, MOST_RELATED)
        .map((place, id) => ({ id, ...locationOf(inRepository(place.file), place) })),
      // GitHub reads only the first, which must tell apart two like findings in one file.
      partialFingerprints: {
        primaryLocationLineHash: `${fingerprint}:${counts.get(key)}`,
        'skillgauge/v1': fingerprint,
      },
    };
  }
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
