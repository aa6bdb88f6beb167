import { descriptionOf } from '../../measures/description/description.js';
import { descriptionTooLong } from '../../rules/fields/description-too-long.js';
import { invalidName } from '../../rules/fields/invalid-name.js';
import { metadataOf } from '../../skill/frontmatter.js';
import { placeOfField } from '../../skill/skill.js';
import { findingsOfAll, graded, ramp, reasonFrom } from '../criteria.js';
import { saysWhat, saysWhen, triggerWords } from '../description.js';
import { UNUSABLE_RULES, whyUnusable } from '../frontmatter.js';
import { yesOrNo } from '../questions.js';
import type { Criterion, Dimension } from '../rubric.js';

const FORMAT_RULES = [invalidName, descriptionTooLong];

const validFrontmatter: Criterion = {
  label: 'Valid frontmatter',
  points: 5,
  basis: 'measured',
  rules: [...UNUSABLE_RULES, ...FORMAT_RULES],
  award(evidence) {
    const unusable = whyUnusable(evidence);
    if (unusable) return { share: 0, ...unusable };
    const flaw = reasonFrom(findingsOfAll(evidence, FORMAT_RULES));
    return flaw ? { share: 3 / 5, ...flaw } : { share: 1, text: 'The frontmatter is valid.' };
  },
};

const domain: Criterion = {
  label: 'Evident domain',
  points: 3,
  basis: 'estimated',
  question: yesOrNo(
    'Does the frontmatter make plain which field the skill belongs to?',
    'The description or the metadata names the field, tool or file type.',
    'It could belong to any field.',
  ),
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
    const advice = 'Add "metadata:" with "tags: a few, keywords" under it, so that catalogues can file the skill.';
    return graded(share, 'It has tags.', advice, placeOfField(skill, 'metadata'));
  },
};

const WHAT = yesOrNo(
  'Does the description say what the skill does?',
  'It names the actions and what they act on.',
  'It gives only a topic or praise.',
);
const WHEN = yesOrNo(
  'Does the description say when to use the skill?',
  'It names the situations or requests that call for it.',
  'The occasion is missing, or so wide that it says nothing.',
);
const WORDS = yesOrNo(
  'Does the description have the words that a request for this skill would have?',
  'It has several specific terms that a user would type.',
  'Its terms are few or generic.',
);

export const specification: Dimension = {
  id: 'specification',
  name: 'Specification Compliance',
  shortName: 'Spec',
  max: 15,
  criteria: [
    validFrontmatter,
    { ...saysWhat(1), question: WHAT },
    { ...saysWhen(2.5), question: WHEN },
    { ...triggerWords(1.5), question: WORDS },
    domain,
    tags,
  ],
};

function isFilledIn(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => !Array.isArray(item) && isFilledIn(item));
  return typeof value === 'string' && value.trim() !== '' && !/\bTODO\b/.test(value);
}
