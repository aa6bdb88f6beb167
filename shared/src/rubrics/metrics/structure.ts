import { declaredDomainOf } from '../../measures/content/domain-requirements.js';
import { placeOfTitle } from '../../measures/structure/named-sections.js';
import { missingRequiredPart } from '../../rules/conventions/metrics/missing-required-part.js';
import { REQUIRED_PARTS, type RequiredPart } from '../../rules/conventions/metrics/required-parts.js';
import { unmetDomainRequirement } from '../../rules/conventions/metrics/unmet-domain-requirement.js';
import type { Cap, Criterion } from '../rubric.js';
import { requirementAward } from './domain.js';

const CAP = 40;

export const STRUCTURE: readonly Criterion[] = [
  ...REQUIRED_PARTS.map(partCriterion),
  {
    label: "The domain's own part",
    points: 1,
    basis: 'measured',
    rules: [unmetDomainRequirement],
    award({ skill }) {
      const domain = declaredDomainOf(skill);
      return domain?.structural && requirementAward(skill, domain, domain.structural);
    },
  },
];

export const STRUCTURE_CAP: Cap = {
  rules: [missingRequiredPart],
  limit({ skill }) {
    const missing = REQUIRED_PARTS.find(({ essential, isIn }) => essential && isIn(skill) === false);
    const text = `Without ${missing?.what} the structure earns ${CAP} at most.`;
    return missing && { most: CAP, text, at: placeOfTitle(skill), rule: missingRequiredPart };
  },
};

function partCriterion({ what, isIn }: RequiredPart): Criterion {
  return {
    label: `Has ${what}`,
    points: 1,
    basis: 'measured',
    rules: [missingRequiredPart],
    award({ skill }) {
      const found = isIn(skill);
      if (found === undefined) return undefined;
      if (found) return { share: 1, text: `It has ${what}.` };
      return { share: 0, text: `Add ${what}.`, at: placeOfTitle(skill), rule: missingRequiredPart };
    },
  };
}
