// The table is filtered by tags: each row lists its own, and the menu and the charts name one.
import { SEVERITIES, type RubricId, type Severity } from '../../../../shared/src/settings.js';
import type { SkillResult } from '../json.js';
import { html, type Markup } from './markup.js';
import { targetsWhere } from './parts.js';

export interface RuleCount {
  readonly rule: string;
  /** The worst that it was given. */
  readonly severity: Severity;
  readonly skills: number;
}

export function tagsOf(skill: SkillResult, rubric: RubricId): string {
  const tags = [
    ...skill.findings.flatMap(({ rule, severity }) => [rule, `:${severity}`]),
    !skill.scores[rubric].passed && ':failing',
    targetsWhere(skill, 'dropped').length > 0 && ':dropped',
  ];
  return [...new Set(tags)].filter(Boolean).join(' ');
}

export function filterMenu(skills: readonly SkillResult[], rubric: RubricId): Markup {
  const rules = ruleCounts(skills).sort((a, b) => (a.rule < b.rule ? -1 : 1));
  return html`<select aria-label="Show only" autocomplete="off">
    <option value="">All skills</option>
    <option value=":error">With errors</option>
    <option value=":warning">With warnings</option>
    <option value=":failing">Failing the ${rubric} rubric</option>
    <option value=":dropped">Not loading in some host</option>
    <optgroup label="With a finding">
      ${rules.map(({ rule, skills }) => html`<option value="${rule}">${rule} (${skills})</option>`)}
    </optgroup>
  </select>`;
}

/** In how many skills each rule has a finding. */
export function ruleCounts(skills: readonly SkillResult[]): RuleCount[] {
  const counts = new Map<string, { severity: Severity; skills: Set<SkillResult> }>();
  for (const skill of skills) {
    for (const { rule, severity } of skill.findings) {
      const count = counts.get(rule) ?? { severity, skills: new Set() };
      if (bySeverity({ severity }, count) < 0) count.severity = severity;
      count.skills.add(skill);
      counts.set(rule, count);
    }
  }
  return [...counts].map(([rule, { severity, skills }]) => ({ rule, severity, skills: skills.size }));
}

/** Errors first. */
export function bySeverity(a: { readonly severity: Severity }, b: { readonly severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
