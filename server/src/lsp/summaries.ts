// The short forms of a report that lenses, the status bar and the list of skills share.
import type { Report } from '../../../shared/src/analyze.js';
import { loadTally } from '../../../shared/src/hosts/index.js';
import { LOADER_IDS, type Outcome } from '../../../shared/src/ids.js';
import type { HeldJudgment } from '../../../shared/src/judge/judgment.js';
import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import type { ProblemCounts, SkillEntry, Total } from '../../../shared/src/protocol.js';
import type { RubricScore } from '../../../shared/src/rubrics/rubric.js';
import { textOf } from '../../../shared/src/skill/frontmatter.js';
import type { Skill } from '../../../shared/src/skill/skill.js';
import { excerpt } from '../../../shared/src/text/wording.js';
import { scoreText } from '../reports/wording.js';
import type { CheckedSkill } from './state/checked-skill.js';

export function entryOf(checked: CheckedSkill): SkillEntry {
  const { report } = checked;
  return {
    uri: checked.uriOf(undefined),
    name: nameOf(report.skill),
    total: totalOf(report.score()),
    problems: problemsIn(report),
  };
}

export function problemsIn({ findings }: Report): ProblemCounts {
  const problems = { error: 0, warning: 0, info: 0, hint: 0 };
  for (const { severity } of findings) problems[severity]++;
  return problems;
}

export function totalOf(scored: RubricScore): Total {
  const { rubric, score, max, verdict, passed, basis, adjusted, range } = scored;
  return { rubric: rubric.id, score, max, verdict, passed, basis, adjusted, range, label: scoreText(scored) };
}

export function nameOf({ frontmatter, folder }: Skill): string {
  return plain(textOf(frontmatter, 'name') ?? folder ?? 'untitled', 80);
}

/** A short piece of the skill's own text, fit to show. */
export function plain(text: string, most?: number): string {
  return excerpt(maskSecrets(text), most);
}

/** "Loads in 6 of 9 hosts", of the hosts that load skills. */
export function loadCountOf({ hosts }: Report): string {
  return `Loads in ${loadTally((id) => hosts.find(({ host }) => host === id)?.outcome)} hosts`;
}

/** The same with what a count alone would hide: "(2 altered)". */
export function hostSummaryOf(report: Report): string {
  const notes = (['altered', 'hidden', 'unknown'] as const).flatMap((outcome) => {
    const count = loadersWith(outcome, report);
    return count > 0 ? `${count} ${outcome}` : [];
  });
  return notes.length > 0 ? `${loadCountOf(report)} (${notes.join(', ')})` : loadCountOf(report);
}

function loadersWith(outcome: Outcome, { hosts }: Report): number {
  return hosts.filter((result) => result.outcome === outcome && LOADER_IDS.some((id) => id === result.host)).length;
}

export function judgmentTitle({ model, stale, adjusted, isRewritten, total }: HeldJudgment): string {
  const [name, score] = [plain(model, 30), `${total.score}/${total.max}`];
  if (!stale) return `Judged by ${name}`;
  if (adjusted) return `Adjusted for your edits from ${score} by ${name}`;
  return `Estimated again: ${isRewritten ? 'over a third of the text' : 'the skill'} has changed since ${score} by ${name}`;
}
