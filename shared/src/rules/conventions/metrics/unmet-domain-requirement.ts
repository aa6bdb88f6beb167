import { declaredDomainOf, type Domain, type Requirement } from '../../../measures/content/domain-requirements.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';

export const unmetDomainRequirement: Rule = {
  id: 'unmet-domain-requirement',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'The skill lacks one of the three things that its declared domain requires.',
    why: 'The metrics rubric has requirements for the domains agent, cncf, coding, go, linux and trading.',
    bad: { header: 'metadata:\n  domain: linux', body: 'Install the tide service.' },
    good: {
      header: 'metadata:\n  domain: linux',
      body: 'Start the installer with `set -euo pipefail`, keep it idempotent, and give the log `0640` permissions.',
    },
  },
  *check(skill) {
    const domain = declaredDomainOf(skill);
    if (!domain) return;
    for (const requirement of domain.requirements) {
      if (requirement.isMetBy(skill)) continue;
      yield { at: placeOfMetadata(skill, 'domain'), message: domainAdvice(domain, requirement) };
    }
  },
};

export function domainAdvice({ name }: Domain, { what }: Requirement): string {
  return `A skill of the domain "${name}" needs ${what}.`;
}
