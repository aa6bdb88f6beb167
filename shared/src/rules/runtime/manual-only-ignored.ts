import { OPENAI_YAML, openaiYamlOf } from '../../hosts/openai-yaml.js';
import { switchOf } from '../../hosts/steps/values.js';
import { declaredHostsOf } from '../../measures/portability/compatibility.js';
import { shippingOf } from '../../plugins/shipping.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { homeOf } from './home.js';

const HEADER = 'compatibility: Codex\ndisable-model-invocation: true';

export const manualOnlyIgnored: Rule = {
  id: 'manual-only-ignored',
  severity: 'warning',
  docs: {
    summary: 'A skill for Codex counts on `disable-model-invocation`, which Codex does not read.',
    why: 'The model can then start a skill that only the user was to start. Codex takes that setting from `agents/openai.yaml`. The rule speaks only where something shows that the skill is meant for Codex, and is info where that is only its place in `.agents/skills`, or where that file allows it outright.',
    bad: { header: HEADER },
    good: { header: HEADER, files: { [OPENAI_YAML]: 'policy:\n  allow_implicit_invocation: false\n' } },
    source: 'https://developers.openai.com/codex/skills',
  },
  *check(skill, { targets, settings }) {
    const { frontmatter, bundle } = skill;
    const field = fieldOf(frontmatter, 'disable-model-invocation');
    if (!field || !bundle || switchOf(field.value) !== true || !targets.includes('codex')) return;
    const own = openaiYamlOf(bundle);
    // A file that Codex cannot read is for invalid-openai-yaml.
    if (own?.isManual || own?.problems.some(({ spoilsFile }) => spoilsFile)) return;
    const shipment = shippingOf(skill).get('codex');
    const isMeant =
      own !== undefined ||
      homeOf(skill) === '.codex' ||
      [...settings.hosts, ...declaredHostsOf(frontmatter).named].includes('codex') ||
      (shipment?.isFound && !shipment.plugin.isBorrowed);
    if (!isMeant && homeOf(skill) !== '.agents') return;
    yield {
      at: field.keyAt,
      severity: isMeant && !own?.isImplicit ? 'warning' : 'info',
      hosts: ['codex'],
      ...advised(
        'Codex ignores disable-model-invocation, so its model can start this skill.',
        `Put "allow_implicit_invocation: false" under "policy:" in ${OPENAI_YAML}.`,
      ),
    };
  },
};
