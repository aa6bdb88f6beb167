import { isEnglish } from '../../../prose/language.js';
import { placeOfHeading, placeOfTitle } from '../../../measures/structure/named-sections.js';
import { requirementsOf, specificationSectionsOf } from '../../../measures/structure/specification.js';
import type { Rule } from '../../rule.js';
import { addSection } from '../additions.js';

export const SPECIFICATION = '## Specification\n\n- S1: A window has 30 minutes of margin.\n- S2: Times are local.';
const BLANK = '| ID | Requirement |\n| --- | --- |\n| [TODO: S1] | [TODO: something that the skill must do] |';

export const missingSpecification: Rule = {
  id: 'missing-specification',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'There is no "Specification" section whose requirements have ids.',
    why: 'Ids let each test say which requirement it proves.',
    bad: { body: '# Tide tables\n\nA window has 30 minutes of margin.' },
    good: { body: SPECIFICATION },
  },
  *check(skill) {
    const [section] = specificationSectionsOf(skill);
    if (section && requirementsOf(skill).length === 0)
      yield { at: placeOfHeading(section), message: 'Start each requirement with an id, such as S1.' };
    if (section || !isEnglish(skill)) return;
    yield {
      at: placeOfTitle(skill),
      message: 'Add a "Specification" section that lists what the skill must do, each with an id such as S1.',
      fixes: addSection(skill, '## Specification', BLANK),
    };
  },
};
