import type { Report } from '../../../../shared/src/analyze.js';
import { fixSkill } from '../../../../shared/src/fix.js';
import type { Project, Subject } from '../../project/project.js';
import { unmatched } from '../../reports/fingerprint.js';
import { findingResults, type FindingResult, type RunResult, type SkillResult } from '../../reports/json.js';
import { cached, isStorable } from './cached.js';
import { runJobs } from './lanes.js';

/**
 * The run with a safe `fix` on exactly the findings that `--fix` ends. One fix can spoil another or settle a second
 * finding, so the fixes are tried in memory.
 */
export async function rehearsed(
  run: RunResult,
  jobs: readonly Subject[],
  project: Project,
  useCache: boolean,
): Promise<RunResult> {
  const fixable = new Set(run.skills.filter(({ findings }) => findings.some(isSafe)).map(({ path }) => path));
  const tried = jobs.filter(({ shownPath }) => fixable.has(shownPath));
  const mended = new Map(
    await runJobs(tried, undefined, async (job) => [job.shownPath, await mendedIn(job, project, useCache)] as const),
  );
  const marked = (skill: SkillResult, keys: ReadonlySet<string>): SkillResult => ({
    ...skill,
    findings: skill.findings.map((finding) => ({
      ...finding,
      fix: keys.has(keyOf(finding)) ? 'safe' : isSafe(finding) ? undefined : finding.fix,
    })),
  });
  const skills = run.skills.map((skill) => {
    const keys = mended.get(skill.path);
    return keys ? marked(skill, keys) : skill;
  });
  return { ...run, skills };
}

async function mendedIn(job: Subject, project: Project, useCache: boolean): Promise<Set<string>> {
  const reading = project.read(job);
  const rehearse = async (): Promise<Buffer> =>
    Buffer.from(keysMended((await project.check(job, reading)).report, job.shownPath).join('\n'));
  const keys = useCache && isStorable(project, job) ? cached('rehearsal', project, job, reading, rehearse) : rehearse();
  return new Set(String(await keys).split('\n'));
}

function keysMended(report: Report, shownPath: string): string[] {
  // The fixed skill is checked without the machine, so what needs that is taken to stay.
  const left = [
    ...fixSkill(report).report.findings.filter(({ rule }) => rule.needs !== 'machine'),
    ...report.findings.filter(({ rule }) => rule.needs === 'machine'),
  ].map(({ rule }) => rule.id);
  // Of one rule's findings, those without a fix are the first to be taken as left.
  const found = findingResults(report, shownPath).toSorted((a, b) => Number(isSafe(a)) - Number(isSafe(b)));
  return unmatched(found, left, ({ rule }) => rule).map(keyOf);
}

function isSafe({ fix }: FindingResult): boolean {
  return fix === 'safe';
}

function keyOf({ fingerprint, line, column }: FindingResult): string {
  return `${fingerprint} ${line}:${column}`;
}
