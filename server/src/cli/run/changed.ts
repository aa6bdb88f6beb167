import { scoreBeyondNoise } from '../../../../shared/src/drop.js';
import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import type { Files } from '../../files/files.js';
import { readEarlier, type Project, type Subject } from '../../project/project.js';
import { unmatched } from '../../reports/fingerprint.js';
import { isProblem, skillResult, type ChangeResult, type FindingResult, type SkillResult } from '../../reports/json.js';

/** Whether a skill gains or loses a finding against its earlier self. */
export async function hasOtherFindings(project: Project, job: Subject, then: Files): Promise<boolean> {
  const { findings, change } = await checkWithChange(project, job, then);
  return findings.some((finding) => finding.new) || change?.fixedFindings !== 0;
}

/** Both are checked among today's rivals and under today's settings. */
export async function checkWithChange(project: Project, job: Subject, then: Files): Promise<SkillResult> {
  const source = readEarlier(then, job.file, job.root);
  const earlier = source && (await project.check({ ...job, source })).report;
  const { report } = await project.check(job);
  const [before, now] = [earlier && skillResult(earlier, job.shownPath), skillResult(report, job.shownPath)];
  const fresh = new Set(onlyIn(now, before));
  const change: ChangeResult = {
    status: before ? 'modified' : 'added',
    before: before && totalsOf(before),
    dropped: earlier !== undefined && scoreBeyondNoise(report, earlier) < earlier.score().score,
    newFindings: [...fresh].filter(isProblem).length,
    fixedFindings: onlyIn(before, now).filter(isProblem).length,
  };
  return { ...now, findings: now.findings.map((each) => (fresh.has(each) ? { ...each, new: true } : each)), change };
}

function onlyIn(one: SkillResult | undefined, other: SkillResult | undefined): FindingResult[] {
  const known = other?.findings.map(({ fingerprint }) => fingerprint) ?? [];
  return unmatched(one?.findings ?? [], known, ({ fingerprint }) => fingerprint);
}

function totalsOf({ scores }: SkillResult): ChangeResult['before'] {
  const totals = RUBRIC_IDS.map((id) => [
    id,
    { score: scores[id].score, max: scores[id].max, verdict: scores[id].verdict },
  ]);
  return Object.fromEntries(totals) as ChangeResult['before'];
}
