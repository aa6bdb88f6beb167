// The one place where a finding is lowered for whom it reaches: other hosts than those it hurts, or nobody at all.
import { locationOf } from '../hosts/location.js';
import { LOADER_IDS, type HostId } from '../ids.js';
import { declaredHostsOf } from '../measures/portability/compatibility.js';
import { isUnreadPage } from '../measures/references/unread.js';
import type { Use } from '../measures/use.js';
import { claudePluginOf, shippingOf } from '../plugins/shipping.js';
import type { Skill } from '../skill/skill.js';
import type { Context, Lowering } from './rule.js';
import type { RuleFinding } from './run.js';

const TO_INFO: Lowering = { error: 'info', warning: 'info' };
const TO_WARNING: Lowering = { error: 'warning' };
/** A risk stays one wherever it lies, or a folder's name would hide it. */
const BY_USE: Readonly<Record<Use, { readonly fault?: Lowering; readonly risk?: Lowering }>> = {
  shipped: {},
  doubtful: { fault: { warning: 'info' } },
  'set-aside': { fault: TO_INFO },
  'test-data': { fault: TO_INFO, risk: TO_WARNING },
};
const PORT = /\/([a-z]+)\/skills\/[^/]+\/[^/]+$/;
const HOME = /\/\.(?![\w-]*plugin\/)[\w-]+\/skills\/[^/]+\/[^/]+$/;

/** By the hosts that the skill's files show it to be for, where nobody has named them. Scores go by the result. */
export function forItsHosts(findings: readonly RuleFinding[], skill: Skill, context: Context): readonly RuleFinding[] {
  if (findings.length === 0 || context.targets !== LOADER_IDS) return findings;
  return findings.map((finding) => {
    const { rule, hosts = [] } = finding;
    const hurtsClaude = hosts.includes('claude-code');
    if (hurtsClaude && hosts.length === 1)
      return isForUnknownHost(skill, context) ? lowered(finding, TO_INFO) : finding;
    if (isPortForOthers(skill, hosts, context)) return lowered(finding, TO_WARNING);
    if (!rule.forOtherHosts) return finding;
    if (!hurtsClaude && isOnlyInClaudePlugin(skill))
      return lowered(finding, hosts.length > 0 ? TO_INFO : rule.forOtherHosts);
    return isForUnknownHost(skill, context) ? lowered(finding, rule.forOtherHosts) : finding;
  });
}

/** No agent meets a fault in a dated record, or in a page that nothing leads to, which unreachable-file reports. Scores go by the result. */
export function forItsReaders(findings: readonly RuleFinding[], skill: Skill): readonly RuleFinding[] {
  if (findings.length === 0) return findings;
  return findings.map((finding) => {
    const { rule, file, severity } = finding;
    if (rule.readsIgnored || rule.holdsInAnyPage) return finding;
    const isUnread = file !== undefined && severity in TO_INFO && isUnreadPage(skill, file);
    return isUnread ? lowered(finding, TO_INFO) : finding;
  });
}

/** By whether the repository ships the skill or plugin. This changes only what is shown. */
export function forItsUse(findings: readonly RuleFinding[], use: () => Use): readonly RuleFinding[] {
  if (!findings.some(({ severity }) => severity in TO_INFO)) return findings;
  const { fault, risk } = BY_USE[use()];
  return findings.map((finding) => lowered(finding, finding.rule.readsIgnored ? risk : fault));
}

function lowered(finding: RuleFinding, lowering: Lowering = {}): RuleFinding {
  const severity = lowering[finding.severity];
  return severity && !finding.crashed ? { ...finding, severity } : finding;
}

/** It lies in the dot folder of a host that has no model here, and that has keys and placeholders of its own. */
function isForUnknownHost(skill: Skill, { catalogue }: Context): boolean {
  const { path = '', repository = '' } = skill.source;
  if (locationOf(path, catalogue)) return false;
  return HOME.test(path.slice(repository.length)) && !claudePluginOf(skill);
}

/** It lies in a folder such as `gemini/skills`, which is no plugin, and that host is not among those hurt. */
function isPortForOthers(skill: Skill, hurt: readonly HostId[], { catalogue }: Context): boolean {
  const { path = '', repository = '' } = skill.source;
  const name = hurt.length > 0 ? PORT.exec(path.slice(repository.length))?.[1] : undefined;
  if (!name) return false;
  const owners = catalogue.hosts.filter(({ model, folders }) => model && folders?.includes(`.${name}`));
  return owners.length > 0 && !owners.some(({ id }) => hurt.includes(id)) && !claudePluginOf(skill);
}

/** A Claude Code plugin ships it, and neither a manifest nor `compatibility` speaks of another host. */
function isOnlyInClaudePlugin(skill: Skill): boolean {
  if (!claudePluginOf(skill)) return false;
  const { named, any } = declaredHostsOf(skill.frontmatter);
  const packaged = [...shippingOf(skill)].flatMap(([host, { plugin }]) => (plugin.isBorrowed ? [] : host));
  return !any && [...named, ...packaged].every((host) => host === 'claude-code');
}
