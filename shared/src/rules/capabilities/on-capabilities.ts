import { capabilitiesOf, judgedCapabilitiesOf, packageCapabilitiesOf } from '../../measures/capabilities/index.js';
import type { Capability } from '../../measures/capabilities/types.js';
import { within } from '../../plugins/files.js';
import type { Skill } from '../../skill/skill.js';
import type { Finding, Rule } from '../rule.js';

type Verdict = Pick<Finding, 'message' | 'advice' | 'severity'>;

/** What a plugin's hooks do is reported once, for the plugin. What lies outside a skill is reported where it is started. */
export function onCapabilities(
  judge: (capability: Capability, all: () => readonly Capability[], skill?: Skill) => Verdict | undefined,
): Pick<Rule, 'check' | 'checkPackage' | 'readsIgnored'> {
  return {
    readsIgnored: true,
    *check(skill) {
      const all = (): readonly Capability[] => capabilitiesOf(skill).capabilities;
      for (const capability of judgedCapabilitiesOf(skill)) {
        const { file, trigger, ofPlugin } = capability;
        const site = file === undefined || skill.bundle?.files.has(file) ? capability : trigger;
        const verdict = ofPlugin ? undefined : judge(capability, all, skill);
        if (site && verdict) yield { file: site.file, at: site.at, ...verdict };
      }
    },
    *checkPackage(pack, wants) {
      const all = wants('claude-code') ? packageCapabilitiesOf(pack).capabilities : [];
      for (const capability of all) {
        const verdict = judge(capability, () => all);
        if (verdict) yield { file: within(pack.root, capability.file ?? ''), at: capability.at, ...verdict };
      }
    },
  };
}
