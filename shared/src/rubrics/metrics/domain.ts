import { declaredDomainOf, type Domain, type Requirement } from '../../measures/content/domain-requirements.js';
import { placeOfMetadata } from '../../rules/conventions/additions.js';
import { domainAdvice, unmetDomainRequirement } from '../../rules/conventions/metrics/unmet-domain-requirement.js';
import type { Skill } from '../../skill/skill.js';
import type { Award, Criterion } from '../rubric.js';

const PASS_THROUGH: Award = { share: 1, text: 'It declares no domain that has requirements of its own.' };

export const DOMAIN: readonly Criterion[] = ([0, 1, 2] as const).map((index) => ({
  label: `Domain requirement ${index + 1}`,
  points: 1,
  basis: 'measured',
  rules: [unmetDomainRequirement],
  award({ skill }) {
    const domain = declaredDomainOf(skill);
    if (domain) return requirementAward(skill, domain, domain.requirements[index]);
    return index === 0 ? PASS_THROUGH : undefined;
  },
}));

export function requirementAward(skill: Skill, domain: Domain, requirement: Requirement): Award {
  if (requirement.isMetBy(skill)) return { share: 1, text: `It has ${requirement.what}.` };
  const at = placeOfMetadata(skill, 'domain');
  return { share: 0, text: domainAdvice(domain, requirement), at, rule: unmetDomainRequirement };
}
