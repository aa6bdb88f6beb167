// The table is filtered by tags: each row lists its own, and the menu and the charts name one.
import { SEVERITIES, type RubricId, type Severity } from '../../../../shared/src/ids.js';
import type { FindingResult, SkillResult } from '../json.js';
import { html, type Markup } from './markup.js';
import { targetsWhere } from './parts.js';

export interface RuleCount {
  readonly tag: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly skills: number;
}

export function tagsOf(skill: SkillResult, rubric: RubricId): string {
  const tags = [
    ...skill.findings.flatMap((finding) => [tagOf(finding), finding.severity]),
    !skill.scores[rubric].passed && 'failing',
    targetsWhere(skill, 'dropped').length > 0 && 'dropped',
  ];
  return [...new Set(tags)].filter(Boolean).join(' ');
}

export function filterMenu(skills: readonly SkillResult[], rubric: RubricId): Markup {
  const counts = ruleCounts(skills).sort((a, b) => (a.rule < b.rule ? -1 : 1));
  const groups = SEVERITIES.map((severity) => {
    const options = counts
      .filter((count) => count.severity === severity)
      .map(({ tag, rule, skills }) => html`<option value="${tag}">${rule} (${skills})</option>`);
    return options.length > 0 && html`<optgroup label="${severity}">${options}</optgroup>`;
  });
  return html`<select aria-label="Show only" autocomplete="off">
    <option value="">All skills</option>
    <option value="error">With errors</option>
    <option value="warning">With warnings</option>
    <option value="failing">Failing the ${rubric} rubric</option>
    <option value="dropped">Not loading in some host</option>
    ${groups}
  </select>`;
}

/** In how many skills each rule has a finding, for each severity that it gives. */
export function ruleCounts(skills: readonly SkillResult[]): RuleCount[] {
  const counts = new Map<string, RuleCount>();
  for (const { findings } of skills) {
    for (const [tag, { rule, severity }] of new Map(findings.map((finding) => [tagOf(finding), finding]))) {
      counts.set(tag, { tag, rule, severity, skills: (counts.get(tag)?.skills ?? 0) + 1 });
    }
  }
  return [...counts.values()];
}

/** Errors first. */
export function bySeverity(a: { readonly severity: Severity }, b: { readonly severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

function tagOf({ rule, severity }: FindingResult): string {
  return `${severity}:${rule}`;
}
