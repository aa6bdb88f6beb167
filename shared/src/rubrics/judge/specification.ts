import { descriptionWithoutTrigger } from '../../rules/description/description-without-trigger.js';
import { vagueDescription } from '../../rules/description/vague-description.js';
import { descriptionTooLong } from '../../rules/fields/description-too-long.js';
import { invalidName } from '../../rules/fields/invalid-name.js';
import { metadataOf } from '../../skill/frontmatter.js';
import { placeOfField } from '../../skill/skill.js';
import { sum } from '../../text/numbers.js';
import { docked, findingsOfAll, reasonFrom } from '../criteria.js';
import { descriptionEstimate } from '../estimated.js';
import { UNUSABLE_RULES, whyUnusable } from '../frontmatter.js';
import { yesOrNo } from '../questions.js';
import type { Criterion, Dimension, Question } from '../rubric.js';

const FORMAT_RULES = [invalidName, descriptionTooLong];

const validFrontmatter: Criterion = {
  label: 'Valid frontmatter',
  points: 5,
  basis: 'measured',
  rules: [...UNUSABLE_RULES, ...FORMAT_RULES],
  award(evidence) {
    const unusable = whyUnusable(evidence);
    if (unusable) return { share: 0, ...unusable, kind: 'broken' };
    const flaw = reasonFrom(findingsOfAll(evidence, FORMAT_RULES));
    return flaw ? { share: 3 / 5, ...flaw, kind: 'broken' } : { share: 1, text: 'The frontmatter is valid.' };
  },
};

const tags: Criterion = {
  label: 'Tags',
  points: 2,
  basis: 'measured',
  award({ skill }) {
    const share = isFilledIn(metadataOf(skill.frontmatter, 'tags')) ? 1 : 0;
    const text =
      share === 1 ? 'It has tags.' : 'It has no tags, for which the rubric gives two points. No host reads them.';
    return { share, text, kind: 'none', at: placeOfField(skill, 'metadata') };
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

const DOMAIN = yesOrNo(
  'Does the frontmatter make plain which field the skill belongs to?',
  'The description or the metadata names the field, tool or file type.',
  'It could belong to any field.',
);

/** A model answers these one by one. Until then one estimate stands for them all. */
const QUESTIONS = [
  question('What it does', 1, WHAT),
  question('When to use it', 2.5, WHEN),
  question('Trigger words', 1.5, WORDS),
  question('Evident domain', 3, DOMAIN),
];
const estimate = descriptionEstimate(sum(QUESTIONS, ({ points }) => points));
const untilJudged: Criterion = {
  ...estimate,
  award: (evidence) =>
    QUESTIONS.some(({ label }) => evidence.judged('judge', label)) ? undefined : estimate.award(evidence),
};

export const specification: Dimension = {
  id: 'specification',
  name: 'Specification Compliance',
  shortName: 'Spec',
  kind: 'description',
  max: 15,
  criteria: [validFrontmatter, untilJudged, ...QUESTIONS, tags],
  caps: [docked([vagueDescription, descriptionWithoutTrigger])],
};

function question(label: string, points: number, asked: Question): Criterion {
  return { label, points, basis: 'estimated', question: asked, award: () => undefined };
}

function isFilledIn(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => !Array.isArray(item) && isFilledIn(item));
  return typeof value === 'string' && value.trim() !== '' && !/\bTODO\b/.test(value);
}
