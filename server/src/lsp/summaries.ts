// The short forms of a report that lenses, the status bar and the list of skills share.
import type { Report } from '../../../shared/src/analyze.js';
import type { HeldJudgment } from '../../../shared/src/judge/judgment.js';
import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import type { SkillEntry, Total } from '../../../shared/src/protocol.js';
import type { RubricScore } from '../../../shared/src/rubrics/rubric.js';
import { problemsIn } from '../../../shared/src/scorecard/labels.js';
import { textOf } from '../../../shared/src/skill/frontmatter.js';
import type { Skill } from '../../../shared/src/skill/skill.js';
import { excerpt } from '../../../shared/src/text/wording.js';
import { hostSummary, scoreText } from '../reports/phrases.js';
import type { CheckedSkill } from './state/checked-skill.js';

export function entryOf(checked: CheckedSkill): SkillEntry {
  const { report } = checked;
  return {
    uri: checked.uriOf(undefined),
    name: nameOf(report.skill),
    total: totalOf(report.score()),
    problems: problemsIn(report.findings),
  };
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

export function hostSummaryOf({ hosts }: Report, brief?: boolean): string {
  return hostSummary((id) => hosts.find(({ host }) => host === id)?.outcome, brief);
}

export function judgmentTitle({ model, stale, adjusted, isRewritten, total }: HeldJudgment): string {
  const [name, score] = [plain(model, 30), `${total.score}/${total.max}`];
  if (!stale) return `Judged by ${name}`;
  if (adjusted) return `Adjusted for your edits from ${score} by ${name}`;
  return `Estimated again: ${isRewritten ? 'over a third of the text' : 'the skill'} has changed since ${score} by ${name}`;
}
