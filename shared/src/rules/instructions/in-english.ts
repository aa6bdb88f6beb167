import type { Section } from '../../markdown/types.js';
import { isEnglish } from '../../prose/language.js';
import type { Skill } from '../../skill/skill.js';
import type { Finding } from '../rule.js';
import { inSections } from '../scopes.js';

/** Like `inSections`, and silent on a skill in another language. */
export function inEnglishSections(check: (section: Section) => Iterable<Finding>): (skill: Skill) => Finding[] {
  const inBody = inSections(check);
  return (skill) => (isEnglish(skill) ? inBody(skill) : []);
}
