import { isEnglish } from '../../../prose/language.js';
import { opensWithParagraph, sectionsNamed, titleOf } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import type { Skill } from '../../../skill/skill.js';
import type { Fix } from '../../rule.js';
import { addOpening, addSection } from '../additions.js';

/** One of the parts that the metrics rubric expects in every body. */
export interface RequiredPart {
  /** As the object of "add". */
  readonly what: string;
  /** Without it the structure earns 40 points at most. */
  readonly essential?: true;
  /** Nothing where that cannot be told: an English heading is not asked of a skill in another language. */
  readonly isIn: (skill: Skill) => boolean | undefined;
  readonly fixes: (skill: Skill) => Fix[];
}

export const MUST_BLANKS =
  '- [TODO: a rule that can be checked by looking]\n\n### MUST NOT DO\n\n- [TODO: a mistake to avoid]';
export const constraintsSectionsOf = sectionsNamed(phrase`^ constraints`);
const purposeSectionsOf = sectionsNamed(phrase`^ (purpose | role | overview)`);

export const REQUIRED_PARTS: readonly RequiredPart[] = [
  { what: 'a level-one title', essential: true, isIn: (skill) => titleOf(skill) !== undefined, fixes: addOpening },
  { what: 'a paragraph on its purpose under the title', isIn: statesPurpose, fixes: addOpening },
  section('When to Use', '- [TODO: a situation that calls for this skill]'),
  section('When NOT to Use', '- [TODO: a situation that looks similar, and what to use for it]'),
  {
    ...section('Core Workflow', '1. [TODO: the first step]', sectionsNamed(phrase`^ core workflow~`)),
    essential: true,
  },
  section('Constraints', `### MUST DO\n\n${MUST_BLANKS}`, constraintsSectionsOf),
];

function section(
  title: string,
  blank: string,
  sectionsOf = sectionsNamed(phrase([`^ ${title.toLowerCase()}`])),
): RequiredPart {
  return {
    what: `a "${title}" section`,
    isIn: (skill) => sectionsOf(skill).length > 0 || (isEnglish(skill) ? false : undefined),
    fixes: (skill) => addSection(skill, `## ${title}`, blank),
  };
}

function statesPurpose(skill: Skill): boolean {
  const candidates = [titleOf(skill) ?? skill.sections[0], purposeSectionsOf(skill)[0]];
  return candidates.some((placed) => placed && opensWithParagraph(placed.section));
}
