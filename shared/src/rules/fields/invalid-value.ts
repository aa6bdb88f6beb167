import { fieldInfo } from '../../hosts/fields.js';
import { replace } from '../../text/edits.js';
import { nearest } from '../../text/nearest.js';
import { excerpt, listed } from '../../text/wording.js';
import { headerRule } from '../header.js';

export const invalidValue = headerRule({
  id: 'invalid-value',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  docs: {
    summary: 'A field that takes only certain words has another.',
    why: 'The host loads the skill and goes on with the default, so the setting has no effect. In the dot folder of an unknown host it is info.',
    bad: { header: 'context: forked' },
    good: { header: 'context: fork' },
  },
  *check({ frontmatter, targets }) {
    for (const { key, value, valueAt, broken } of frontmatter.fields) {
      const { values, hosts: readers = [] } = fieldInfo(key) ?? {};
      if (!values || broken || typeof value !== 'string' || values.includes(value)) continue;
      const hosts = readers.filter((host) => targets.includes(host));
      if (hosts.length === 0 || (key === 'effort' && /^\d+$/.test(value))) continue;
      const meant = nearest(value, values, 2);
      yield {
        at: valueAt,
        // Any context but "fork" means the default, which is what "main" or "inline" asks for.
        severity: meant || key !== 'context' ? 'warning' : 'info',
        problem: `"${excerpt(value)}" is not a value of ${key}, so it has no effect.`,
        harm: { hosts },
        advice: `Use ${listed(values, 'or')}, or remove the field.`,
        fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(valueAt, meant)] }] : [],
      };
    }
  },
});
