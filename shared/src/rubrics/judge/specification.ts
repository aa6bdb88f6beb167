import { descriptionOf } from '../../measures/description.js';
import { metadataOf, textOf } from '../../skill/frontmatter.js';
import { firstLineOf, placeOfField } from '../../skill/skill.js';
import { graded, ramp } from '../criteria.js';
import { saysWhat, saysWhen, triggerWords } from '../description.js';
import type { Criterion, Dimension } from '../rubric.js';

const validFrontmatter: Criterion = {
  label: 'Valid frontmatter',
  points: 5,
  basis: 'measured',
  award({ skill }) {
    const { frontmatter } = skill;
    const isSound = frontmatter.valid && textOf(frontmatter, 'name') && textOf(frontmatter, 'description');
    const advice = 'Start the file with valid YAML frontmatter that has a name and a description.';
    return graded(isSound ? 1 : 0, 'The frontmatter is valid.', advice, firstLineOf(skill));
  },
};

const domain: Criterion = {
  label: 'Evident domain',
  points: 3,
  basis: 'estimated',
  award({ skill }) {
    const isDeclared = ['domain', 'category'].some((key) => isFilledIn(metadataOf(skill.frontmatter, key)));
    const share = isDeclared ? 1 : ramp(descriptionOf(skill)?.subjects ?? 0, 1, 6);
    const advice = 'Name the field, tool or file type in the description, or set metadata.domain.';
    return graded(share, 'Its domain is evident.', advice, placeOfField(skill, 'description'));
  },
};

const tags: Criterion = {
  label: 'Tags',
  points: 2,
  basis: 'measured',
  award({ skill }) {
    const share = isFilledIn(metadataOf(skill.frontmatter, 'tags')) ? 1 : 0;
    const advice = 'Add a few comma-separated tags under metadata, so that catalogues can file the skill.';
    return graded(share, 'It has tags.', advice, placeOfField(skill, 'metadata'));
  },
};

export const specification: Dimension = {
  id: 'specification',
  name: 'Specification Compliance',
  shortName: 'Spec',
  max: 15,
  criteria: [validFrontmatter, saysWhat(1), saysWhen(2.5), triggerWords(1.5), domain, tags],
};

function isFilledIn(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => !Array.isArray(item) && isFilledIn(item));
  return typeof value === 'string' && value.trim() !== '' && !/\bTODO\b/.test(value);
}
