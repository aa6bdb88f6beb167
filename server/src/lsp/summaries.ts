// The short forms of a report that lenses, the status bar and the list of skills share.
import type { Report } from '../../../shared/src/analyze.js';
import { LOADER_IDS, type HostId } from '../../../shared/src/hosts/types.js';
import { maskSecrets } from '../../../shared/src/measures/secrets.js';
import type { SkillEntry, Total } from '../../../shared/src/protocol.js';
import type { RubricScore } from '../../../shared/src/rubrics/rubric.js';
import { textOf } from '../../../shared/src/skill/frontmatter.js';
import type { Skill } from '../../../shared/src/skill/skill.js';
import { excerpt } from '../../../shared/src/text/wording.js';
import { scoreText } from '../reports/rubrics/parts.js';
import type { CheckedSkill } from './state/checked-skill.js';

export function entryOf(checked: CheckedSkill): SkillEntry {
  const { report } = checked;
  const problems = { error: 0, warning: 0, info: 0, hint: 0 };
  for (const { severity } of report.findings) problems[severity]++;
  return { uri: checked.uriOf(undefined), name: nameOf(report.skill), total: totalOf(report.score()), problems };
}

export function totalOf(scored: RubricScore): Total {
  const { rubric, score, max, verdict, passed, basis } = scored;
  return { rubric: rubric.id, score, max, verdict, passed, basis, label: scoreText(scored) };
}

export function nameOf({ frontmatter, folder }: Skill): string {
  return plain(textOf(frontmatter, 'name') ?? folder ?? 'untitled', 80);
}

/** A short piece of the skill's own text, fit to show. */
export function plain(text: string, most?: number): string {
  return excerpt(maskSecrets(text), most);
}

/** "Loads in 6 of 9 hosts", of the hosts that load skills. */
export function hostSummaryOf({ hosts }: Report): string {
  const loaders = hosts.filter(({ host }) => (LOADER_IDS as readonly HostId[]).includes(host));
  const count = (outcome: string): number => loaders.filter((loader) => loader.outcome === outcome).length;
  const loading = loaders.length - count('dropped') - count('unknown');
  const notes = ['altered', 'hidden', 'unknown'].filter(count).map((outcome) => `${count(outcome)} ${outcome}`);
  return `Loads in ${loading} of ${loaders.length} hosts${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
