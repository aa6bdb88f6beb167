import { fieldInfo } from '../../hosts/fields.js';
import { sentenceOf } from '../../hosts/harm.js';
import { replace } from '../../text/edits.js';
import { excerpt } from '../../text/wording.js';
import { headerRule, severityOf } from '../header.js';
import { keyMeantBy } from './keys.js';

const DEFAULTS: Readonly<Record<string, boolean>> = { 'user-invocable': true, 'disable-model-invocation': false };

export const misspeltKey = headerRule({
  id: 'misspelt-key',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  docs: {
    summary: 'A key is a near miss of a known one.',
    why: 'Hosts ignore keys that they do not know without a word, so the setting has no effect. Where the value is the default anyway, and in the dot folder of an unknown host, it is info.',
    bad: { header: 'user_invocable: false' },
    good: { header: 'user-invocable: false' },
  },
  *check({ frontmatter, targets, harm: harmOf }) {
    const taken = new Set<string>();
    for (const { key, keyAt, value } of frontmatter.fields) {
      const meant = fieldInfo(keyMeantBy(frontmatter, key) ?? '');
      if (!meant) continue;
      const isRequired = meant.key === 'name' || meant.key === 'description';
      const refusal = isRequired ? harmOf(['missing'], meant.key) : harmOf(['extra-key'], key);
      const hosts = meant.hosts.filter((host) => targets.includes(host));
      const ignoring = { hosts, sentences: hosts.length > 0 ? sentenceOf(hosts, 'ignore it') : '' };
      const fix = { title: `Change to "${meant.key}"`, safe: isRequired, edits: () => [replace(keyAt, meant.key)] };
      const ifIgnored = meant.key in DEFAULTS && DEFAULTS[meant.key] === value ? 'info' : 'warning';
      yield {
        at: keyAt,
        severity: isRequired
          ? 'error'
          : severityOf(refusal, hosts.length > 0 || meant.inSpecification ? ifIgnored : 'hint'),
        problem: `"${excerpt(key)}" is not a known key.`,
        harm: isRequired || refusal.worst ? refusal : ignoring,
        advice: `Write "${meant.key}".`,
        fixes: taken.has(meant.key) ? [] : [fix],
      };
      taken.add(meant.key);
    }
  },
});
