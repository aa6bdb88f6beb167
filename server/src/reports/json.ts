import path from 'node:path';
import type { Report } from '../../../shared/src/analyze.js';
import { isFixable } from '../../../shared/src/fix.js';
import type { HostId, HostResult } from '../../../shared/src/hosts/types.js';
import type { Tokens } from '../../../shared/src/measures/size.js';
import type { Basis, RubricScore, ScoreEntry } from '../../../shared/src/rubrics/rubric.js';
import type { RuleFinding } from '../../../shared/src/rules/run.js';
import { RUBRIC_IDS, type RubricId, type Severity } from '../../../shared/src/settings.js';
import { positionAt } from '../../../shared/src/skill/document.js';
import { textOf } from '../../../shared/src/skill/frontmatter.js';
import { documentIn } from '../../../shared/src/skill/skill.js';
import { sum } from '../../../shared/src/text/numbers.js';

/** The JSON report. Every format is written from this plain data, so that it can be cached or sent between threads. */
export interface RunResult {
  readonly formatVersion: 1;
  readonly skills: readonly SkillResult[];
  readonly summary: { readonly skills: number; readonly errors: number; readonly warnings: number };
}

export interface SkillResult {
  readonly path: string;
  readonly name: string | null;
  /** The leading rubric. */
  readonly rubric: RubricId;
  readonly targets: readonly HostId[];
  readonly findings: readonly FindingResult[];
  readonly hosts: Readonly<Partial<Record<HostId, Omit<HostResult, 'host'>>>>;
  readonly tokens: Tokens;
  readonly scores: Readonly<Record<RubricId, ScoreResult>>;
}

/** Lines and columns start at 1; columns count UTF-16 units. */
export interface FindingResult {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly hosts?: readonly HostId[];
  readonly fix?: 'safe' | 'unsafe';
}

/** A rubric adds its own details, such as the checklist's `checks`. */
export interface ScoreResult extends Readonly<Record<string, unknown>> {
  readonly score: number;
  readonly max: number;
  readonly verdict: string;
  readonly passed: boolean;
  readonly basis: Basis;
  readonly dimensions: readonly DimensionResult[];
}

export interface DimensionResult {
  readonly id: string;
  readonly name: string;
  readonly score: number | null;
  readonly max: number;
  readonly basis: Basis;
  readonly evidence: readonly EvidenceResult[];
}

export interface EvidenceResult {
  readonly text: string;
  readonly points: number;
  /** Given when it is not SKILL.md. */
  readonly file?: string;
  readonly line?: number;
  readonly rule?: string;
}

export function runResult(skills: readonly SkillResult[]): RunResult {
  const count = (severity: Severity): number =>
    sum(skills, ({ findings }) => findings.filter((finding) => finding.severity === severity).length);
  return {
    formatVersion: 1,
    skills,
    summary: { skills: skills.length, errors: count('error'), warnings: count('warning') },
  };
}

/** `shownPath` is the SKILL.md's path as the reader should see it. */
export function skillResult(report: Report, shownPath: string): SkillResult {
  const scores = RUBRIC_IDS.map((id) => [id, scoreResult(report.score(id), report, shownPath)]);
  return {
    path: shownPath,
    name: textOf(report.skill.frontmatter, 'name') ?? null,
    rubric: report.context.settings.rubric,
    targets: report.context.targets,
    findings: report.findings.map((finding) => findingResult(finding, report, shownPath)),
    hosts: Object.fromEntries(
      report.hosts.map(({ host, outcome, reason, name, description }) => [
        host,
        { outcome, reason, name, description },
      ]),
    ),
    tokens: report.tokens,
    scores: Object.fromEntries(scores) as SkillResult['scores'],
  };
}

function findingResult(
  { rule, severity, message, file, at, hosts, fixes }: RuleFinding,
  { skill }: Report,
  shownPath: string,
): FindingResult {
  const document = documentIn(skill, file);
  const [start, end] = [positionAt(document, at.start), positionAt(document, at.end)];
  const fix = isFixable(skill, file) ? fixes?.[0] : undefined;
  return {
    rule: rule.id,
    severity,
    message,
    file: file === undefined ? shownPath : besideSkill(shownPath, file),
    line: start.line + 1,
    column: start.column + 1,
    endLine: end.line + 1,
    endColumn: end.column + 1,
    hosts: hosts?.length ? hosts : undefined,
    fix: fix && (fix.safe ? 'safe' : 'unsafe'),
  };
}

function scoreResult(
  { score, max, verdict, passed, basis, dimensions, details }: RubricScore,
  { skill }: Report,
  shownPath: string,
): ScoreResult {
  const evidenceResult = ({ text, points, at, file, rule }: ScoreEntry): EvidenceResult => ({
    text,
    points,
    file: file && besideSkill(shownPath, file),
    line: at && positionAt(documentIn(skill, file), at.start).line + 1,
    rule: rule?.id,
  });
  const dimensionResults = dimensions.map(({ dimension: { id, name }, evidence, ...scored }) => ({
    id,
    name,
    ...scored,
    evidence: evidence.map(evidenceResult),
  }));
  return { score, max, verdict, passed, basis, ...details, dimensions: dimensionResults };
}

function besideSkill(shownPath: string, file: string): string {
  return path.posix.join(path.posix.dirname(shownPath), file);
}
