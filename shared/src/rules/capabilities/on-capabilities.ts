import { capabilitiesOf, packageCapabilitiesOf } from '../../measures/capabilities/index.js';
import type { Capability } from '../../measures/capabilities/types.js';
import { within } from '../../plugins/files.js';
import type { Skill } from '../../skill/skill.js';
import type { Finding, Rule } from '../rule.js';

type Verdict = Pick<Finding, 'message' | 'advice' | 'severity'>;

/** What a plugin's hooks do is reported once, for the plugin. What lies outside a skill is reported where it is started. */
export function onCapabilities(
  judge: (capability: Capability, skill?: Skill) => Verdict | undefined,
): Pick<Rule, 'check' | 'checkPackage' | 'readsIgnored'> {
  return {
    readsIgnored: true,
    *check(skill) {
      for (const capability of capabilitiesOf(skill).capabilities) {
        const { file, trigger, ofPlugin } = capability;
        const site = file === undefined || skill.bundle?.files.has(file) ? capability : trigger;
        const verdict = ofPlugin ? undefined : judge(capability, skill);
        if (site && verdict) yield { file: site.file, at: site.at, ...verdict };
      }
    },
    *checkPackage(pack, wants) {
      for (const capability of wants('claude-code') ? packageCapabilitiesOf(pack).capabilities : []) {
        const verdict = judge(capability);
        if (verdict) yield { file: within(pack.root, capability.file ?? ''), at: capability.at, ...verdict };
      }
    },
  };
}
