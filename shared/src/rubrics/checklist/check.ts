// What a check is, and the parts from which the 26 are written.
import { scriptFilesIn } from '../../measures/code/script-files.js';
import { isEnglish } from '../../prose/language.js';
import type { Rule } from '../../rules/rule.js';
import type { RuleFinding } from '../../rules/run.js';
import type { Skill } from '../../skill/skill.js';
import type { Evidence, Question, Reason } from '../rubric.js';
import type { CheckSeverity } from './details.js';

export interface Check {
  readonly id: string;
  readonly severity: CheckSeverity;
  /** What is true when it passes. */
  readonly holds: string;
  /** What to do when it does not. */
  readonly fix: string;
  readonly rules: readonly Rule[];
  /** The first finding of `rules` unless given. */
  readonly problem?: (evidence: Evidence) => Problem | undefined;
  /** Why finding no problem proves nothing, as a clause. */
  readonly skip?: (evidence: Evidence) => string | undefined;
  /** Present when the check is an estimate that a model's judgment can replace. */
  readonly question?: Question;
}

export interface Problem extends Reason {
  /** The check's unless given. */
  readonly severity?: CheckSeverity;
}

/** Only a finding that is very probably true may fail a critical check. */
export function isCertain({ severity }: RuleFinding): boolean {
  return severity === 'error' || severity === 'warning';
}

export function withoutFolder({ skill }: Evidence): string | undefined {
  return skill.bundle ? undefined : 'the skill has no folder';
}

export function withoutScripts({ skill: { bundle } }: Evidence): string | undefined {
  return bundle && scriptFilesIn(bundle).length > 0 ? undefined : 'the skill has no scripts';
}

export function notInEnglish({ skill }: Evidence): string | undefined {
  return isEnglish(skill) ? undefined : 'the skill is not in English';
}

/** A section is known by its English heading, so in another language its absence proves nothing. */
export function unlessFound(sectionsOf: (skill: Skill) => readonly unknown[]): NonNullable<Check['skip']> {
  return (evidence) => (sectionsOf(evidence.skill).length > 0 ? undefined : notInEnglish(evidence));
}

export const NOT_GATHERED = 'machine checks did not run';
