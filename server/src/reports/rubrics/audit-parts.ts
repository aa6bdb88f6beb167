// What the audit's summary and its breakdowns both read from a skill's result.
import path from 'node:path';
import type { EvidenceResult, SkillResult } from '../json.js';
import { cited } from './parts.js';

export interface Issue extends EvidenceResult {
  readonly category: string;
  /** Markdown: the text with its place. */
  readonly cited: string;
}

export function verdictOf(skill: SkillResult): string {
  return skill.judgment?.status === 'incomplete' ? 'Audit Incomplete' : skill.scores.audit.verdict;
}

/** As Markdown. */
export function structuralErrorsIn(skill: SkillResult): string[] {
  return skill.scores.audit.structuralErrors.map(({ file, ...error }) =>
    cited({ ...error, file: file && path.posix.join(path.posix.dirname(skill.path), file) }, skill),
  );
}

/** The losses of the lowest category first. A finding that both costs a point and sets a cap is listed once. */
export function issuesOf(skill: SkillResult): Issue[] {
  const issues = skill.scores.audit.dimensions
    .toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
    .flatMap(({ name, evidence }) =>
      evidence
        .filter(({ points, kind }) => points < 0 && kind)
        .sort((a, b) => a.points - b.points)
        .map((entry) => ({ ...entry, category: name, cited: cited(entry, skill) })),
    );
  const causeOf = ({ category, rule, text }: Issue): string => `${category} ${rule ?? text}`;
  return issues.filter((issue, i) => issues.findIndex((other) => causeOf(other) === causeOf(issue)) === i);
}
