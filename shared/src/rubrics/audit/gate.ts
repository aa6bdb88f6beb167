import { DESCRIPTION_LIMIT } from '../../hosts/fields.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { descriptionTooLong } from '../../rules/fields/description-too-long.js';
import { invalidName } from '../../rules/fields/invalid-name.js';
import { listingTooLong } from '../../rules/fields/listing-too-long.js';
import { nameMismatch } from '../../rules/fields/name-mismatch.js';
import { textOf, type Frontmatter } from '../../skill/frontmatter.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { grouped } from '../../text/wording.js';
import { whyUnusable } from '../frontmatter.js';
import { nameUnlikeFolder } from '../name.js';
import type { Evidence, Reason } from '../rubric.js';

export const DISCOVERY_LIMIT = 1536;

/** Any one of these fails the audit, whatever the scores. */
export function structuralErrorsOf(evidence: Evidence): Reason[] {
  const { skill, findingsOf } = evidence;
  const errors: Reason[] = [];
  for (const rule of evidence.context.catalogue.rules) {
    if (rule.convention) continue;
    for (const { severity, message, at, file } of findingsOf(rule)) {
      if (severity === 'error') errors.push({ text: message, at, file, rule });
    }
  }
  // For some hosts these are no error, but for the audit they are.
  const missingField = skill.frontmatter.valid && !skill.unread ? whyUnusable(evidence) : undefined;
  const own = [missingField, nameUnlikeFolder(skill), ...overLimits(skill)].filter((reason) => reason !== undefined);
  return [...errors, ...own.filter((reason) => !errors.some((error) => isSameFault(error, reason)))];
}

/** A malformed name is unlike its folder too. */
function isSameFault(one: Reason, other: Reason): boolean {
  const isSamePlace = one.file === undefined && one.at?.start === other.at?.start;
  return (
    (other.rule ? one.rule === other.rule : isSamePlace) || (one.rule === invalidName && other.rule === nameMismatch)
  );
}

/** The characters that a host lists for the skill. */
export function discoveryEntryOf(frontmatter: Frontmatter): number {
  const whenToUse = lengthOf(frontmatter, 'when_to_use');
  return lengthOf(frontmatter, 'description') + (whenToUse > 0 ? 1 + whenToUse : 0);
}

function overLimits(skill: Skill): Reason[] {
  const limits = [
    {
      what: 'The description has',
      length: lengthOf(skill.frontmatter, 'description'),
      most: DESCRIPTION_LIMIT,
      rule: descriptionTooLong,
    },
    {
      what: 'The description and when_to_use have',
      length: discoveryEntryOf(skill.frontmatter),
      most: DISCOVERY_LIMIT,
      rule: listingTooLong,
    },
  ];
  const over = limits.find(({ length, most }) => length > most);
  if (!over) return [];
  const text = `${over.what} ${grouped(over.length)} characters. Cut to ${grouped(over.most)}.`;
  return [{ text, at: placeOfField(skill, 'description'), rule: over.rule }];
}

function lengthOf(frontmatter: Frontmatter, key: string): number {
  return codePointsIn(textOf(frontmatter, key));
}
