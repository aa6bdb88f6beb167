import { NAME_LIMIT } from '../../hosts/fields.js';
import { RESERVED_WORD } from '../../hosts/models/claude-upload.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { descriptionOf } from '../../measures/description/description.js';
import { descriptionWithoutTrigger } from '../../rules/description/description-without-trigger.js';
import { vagueDescription } from '../../rules/description/vague-description.js';
import { descriptionTooLong } from '../../rules/fields/description-too-long.js';
import { invalidName } from '../../rules/fields/invalid-name.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { cappedBy, findingsOfAll, givingWay, graded, reasonFrom } from '../criteria.js';
import { descriptionEstimate } from '../estimated.js';
import { UNUSABLE_RULES, whyUnusable } from '../frontmatter.js';
import type { Cap, Criterion, Dimension } from '../rubric.js';
import type { FrontmatterChecks } from './details.js';
import { keysOf, platformOf, rejectedFieldsOf } from './platform.js';
import { anchored, ONE_TO_FIVE } from './scale.js';

const KEBAB_CASE = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** The mechanical checks, which the report also lists. */
export function frontmatterChecksOf({ frontmatter }: Skill): FrontmatterChecks {
  const [name = '', description = ''] = [textOf(frontmatter, 'name'), textOf(frontmatter, 'description')];
  const written = frontmatter.text[fieldOf(frontmatter, 'description')?.valueAt.start ?? 0] ?? '';
  return {
    kebabCase: name.length <= NAME_LIMIT && KEBAB_CASE.test(name),
    reservedWord: RESERVED_WORD.test(name),
    descriptionCharacters: codePointsIn(description.normalize()),
    angleBrackets: /[<>]/.test(description),
    bareQuotes: description.includes('"') && !/["'>|]/.test(written),
  };
}

const nameFormat: Criterion = {
  label: 'Name format',
  points: 2,
  basis: 'measured',
  rules: [invalidName],
  award(evidence) {
    const { skill } = evidence;
    if (!textOf(skill.frontmatter, 'name')) return undefined;
    const flaw = reasonFrom(findingsOfAll(evidence, [invalidName]));
    if (flaw) return { share: 0, ...flaw };
    const { kebabCase, reservedWord } = frontmatterChecksOf(skill);
    const advice = reservedWord
      ? 'Take "claude" or "anthropic" out of the name: an upload refuses them.'
      : `Write the name in lower case, with single hyphens and at most ${NAME_LIMIT} characters.`;
    return graded(Number(kebabCase && !reservedWord), 'The name is well formed.', advice, placeOfField(skill, 'name'));
  },
};

const descriptionFormat: Criterion = {
  label: 'Description format',
  points: 2,
  basis: 'measured',
  rules: [descriptionTooLong],
  award(evidence) {
    const excess = reasonFrom(findingsOfAll(evidence, [descriptionTooLong]));
    if (excess) return { share: 0, ...excess };
    const { angleBrackets, bareQuotes } = frontmatterChecksOf(evidence.skill);
    const at = placeOfField(evidence.skill, 'description');
    if (angleBrackets) return { share: 0, text: 'Take < and > out of the description: uploads refuse tags.', at };
    const isRisky = bareQuotes && platformOf(evidence).uploads;
    const advice = 'The description has quotation marks in it. Write it as a block (>-), which any parser reads.';
    return graded(isRisky ? 0.7 : 1, 'The description is within the limits.', advice, at);
  },
};

export const boundary: Criterion = {
  label: 'A stated boundary',
  points: 3,
  basis: 'estimated',
  award({ skill }) {
    const description = descriptionOf(skill);
    if (description && (!description.english || description.manualOnly)) return undefined;
    const advice = 'Say in the description what the skill is not for, so that neighbouring requests go elsewhere.';
    return graded(
      description?.boundary ? 1 : 0,
      'It says what it is not for.',
      advice,
      placeOfField(skill, 'description'),
    );
  },
};

const fitsPlatform: Criterion = {
  label: 'Fields that the platform accepts',
  points: 5,
  basis: 'measured',
  award(evidence) {
    const rejected = rejectedFieldsOf(evidence.skill);
    if (rejected.length === 0 || !platformOf(evidence).uploads) return undefined;
    const text = `An upload to Claude Desktop fails on ${keysOf(rejected)}. Move such fields under metadata, or keep them for a Claude Code variant.`;
    return { share: 0, text, at: rejected[0]?.keyAt };
  },
};

export const unusableFrontmatter: Cap = {
  rules: UNUSABLE_RULES,
  limit(evidence) {
    const reason = whyUnusable(evidence);
    return reason && { ...reason, kind: 'broken', most: 1 };
  },
};

export const frontmatter: Dimension = {
  id: 'frontmatter',
  name: 'Frontmatter Quality',
  shortName: 'Frontmatter',
  kind: 'description',
  ...ONE_TO_FIVE,
  weight: 0.25,
  criteria: [nameFormat, descriptionFormat, descriptionEstimate(13), boundary, fitsPlatform],
  caps: [
    givingWay(cappedBy([vagueDescription], 2)),
    givingWay(cappedBy([descriptionWithoutTrigger], 3)),
    unusableFrontmatter,
  ],
  question: anchored('Is the name well formed, and would the description bring the skill in for the right requests?', [
    'What and when are both exact, with several phrases that a user would type and a word on what it is not for.',
    'What and when are clear; some likely requests are not covered.',
    'It says what the skill does, but hardly when.',
    'It is vague, or has fields that the platform refuses.',
    'The name or description is missing, or the YAML is malformed.',
  ]),
};
