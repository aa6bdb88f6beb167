import { DESCRIPTION_LIMIT } from '../../hosts/fields.js';
import { substanceOf } from '../../measures/content/substance.js';
import { descriptionOf } from '../../measures/description/description.js';
import { discoveryOverlap, nearestRivalOf } from '../../rules/conventions/audit/discovery-overlap.js';
import { keywordsInBody } from '../../rules/conventions/audit/keywords-in-body.js';
import { descriptionWithoutTrigger } from '../../rules/description/description-without-trigger.js';
import { vagueDescription } from '../../rules/description/vague-description.js';
import { competingDescription } from '../../rules/library/competing-description.js';
import { duplicateName } from '../../rules/library/duplicate-name.js';
import { placeOfField } from '../../skill/skill.js';
import { grouped } from '../../text/wording.js';
import { advising, cappedBy, findingsOfAll, reasonFrom } from '../criteria.js';
import { descriptionEstimate } from '../estimated.js';
import type { Cap, Criterion } from '../rubric.js';
import { category, LOWEST, question } from './category.js';
import { discoveryEntryOf } from './gate.js';

const OVERLAP_RULES = [competingDescription, discoveryOverlap];
const LONG_DESCRIPTION = 900;
const NARROW_SKILL_WORDS = 500;

const distinct: Criterion = {
  label: 'Distinct from its neighbours',
  points: 1,
  basis: 'measured',
  rules: OVERLAP_RULES,
  award(evidence) {
    const reason = reasonFrom(findingsOfAll(evidence, OVERLAP_RULES));
    if (reason) return { ...reason, share: 0 };
    return {
      share: 1,
      text: 'No other skill competes for its requests.',
      at: placeOfField(evidence.skill, 'description'),
    };
  },
};

const nothingToMatch: Cap = {
  limit({ skill }) {
    if ((descriptionOf(skill)?.subjects ?? 0) > 1) return undefined;
    const words = advising(
      'No real request could match the description.',
      'Say what the skill does, to what, and when.',
    );
    return { most: LOWEST, ...words, at: placeOfField(skill, 'description') };
  },
};

/** Two skills that are each named after their own subject have a boundary, if only an implied one. */
const noBoundary: Cap = {
  rules: [competingDescription],
  limit(evidence, score) {
    const isImplied =
      nearestRivalOf(evidence.skill, evidence.context)?.ownSubjects || descriptionOf(evidence.skill)?.boundary;
    return isImplied ? undefined : cappedBy([competingDescription], 2).limit(evidence, score);
  },
};

const outOfProportion: Cap = {
  limit({ skill }) {
    const length = discoveryEntryOf(skill.frontmatter);
    if (length < LONG_DESCRIPTION || length > DESCRIPTION_LIMIT || substanceOf(skill).words > NARROW_SKILL_WORDS)
      return undefined;
    const words = advising(
      `${grouped(length)} characters in every session are too many for so narrow a skill.`,
      'Shorten the description.',
    );
    return { most: 4, ...words, at: placeOfField(skill, 'description') };
  },
};

export const discovery = category({
  id: 'discovery',
  name: 'Discovery',
  shortName: 'Discovery',
  kind: 'description',
  question: question(
    'Going by the description alone, would an agent pick this skill for the requests that it serves, and leave it alone otherwise? A fine body earns nothing here.',
    'It names the action, its input and the occasion in words that a user would type, and no neighbour could be mistaken for it.',
    'One clause is vague, or the line between it and a neighbour is left to be inferred.',
    'The subject is plain, but it would fire too often or too seldom.',
    'It competes with a neighbour and draws no line, or it describes a stance instead of a situation.',
    'No request that anyone would make could match it.',
  ),
  criteria: [descriptionEstimate(3), distinct],
  caps: [cappedBy([keywordsInBody], 4), cappedBy([duplicateName], 2, 'warning')],
  estimatedCaps: [
    outOfProportion,
    cappedBy([descriptionWithoutTrigger], 3),
    cappedBy([vagueDescription], 2),
    noBoundary,
    nothingToMatch,
  ],
});
