// Whom a skill's files show it to be for, where nobody has named the hosts.
import { locationOf } from '../hosts/location.js';
import { LOADER_IDS } from '../ids.js';
import { declaredHostsOf } from '../measures/portability/compatibility.js';
import { claudePluginOf, shippingOf } from '../plugins/shipping.js';
import type { Skill } from '../skill/skill.js';
import type { Context, Finding, Rule } from './rule.js';

type Doubt = (skill: Skill, context: Context, finding: Finding) => boolean;

const HOME = /\/\.(?![\w-]*plugin\/)[\w-]+\/skills\/[^/]+\/[^/]+$/;

/** The same rule, whose warnings are info where the doubt holds. */
export function asInfoWhere(doubt: Doubt, rule: Rule): Rule {
  return {
    ...rule,
    *check(skill, context) {
      for (const finding of rule.check(skill, context)) {
        const isDoubted = (finding.severity ?? rule.severity) === 'warning' && doubt(skill, context, finding);
        yield isDoubted ? { ...finding, severity: 'info' } : finding;
      }
    },
  };
}

/** It lies in the dot folder of a host that has no model here, and that has keys and placeholders of its own. */
export function isForUnknownHost(skill: Skill, { targets, catalogue }: Context): boolean {
  const { path = '', repository = '' } = skill.source;
  if (targets !== LOADER_IDS || locationOf(path, catalogue)) return false;
  return HOME.test(path.slice(repository.length)) && !claudePluginOf(skill);
}

/** A Claude Code plugin ships it, and neither a manifest nor `compatibility` speaks of another host. */
export function isOnlyInClaudePlugin(skill: Skill, { targets }: Context): boolean {
  if (targets !== LOADER_IDS || !claudePluginOf(skill)) return false;
  const { named, any } = declaredHostsOf(skill.frontmatter);
  const packaged = [...shippingOf(skill)].flatMap(([host, { plugin }]) => (plugin.isBorrowed ? [] : host));
  return !any && [...named, ...packaged].every((host) => host === 'claude-code');
}
