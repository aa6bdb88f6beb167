import { fieldInfo } from '../../../../../shared/src/hosts/fields.js';
import { hostNames } from '../../../../../shared/src/hosts/index.js';
import { codePointsIn } from '../../../../../shared/src/hosts/steps/values.js';
import { HOST_IDS } from '../../../../../shared/src/ids.js';
import type { Field } from '../../../../../shared/src/skill/frontmatter.js';
import { grouped, listed } from '../../../../../shared/src/text/wording.js';
import type { HoverWriter } from './text.js';

/** Nothing for a key that no host gives a meaning. */
export function fieldHover({ key, value }: Field, write: HoverWriter): string | undefined {
  const info = fieldInfo(key);
  if (!info) return undefined;
  const { meaning, limit, values, hosts, inSpecification } = info;
  const length = typeof value === 'string' ? `; this one has ${grouped(codePointsIn(value.trim()))}` : '';
  const readers = hosts.length === HOST_IDS.length ? 'every host' : hostNames(hosts);
  const facts = [
    limit && `At most ${grouped(limit)} characters${length}.`,
    values && `Takes ${listed(values, 'or')}.`,
    hosts.length > 0 ? `Read by ${readers}.` : 'No host acts on it.',
    inSpecification ? 'In the specification.' : 'Not in the specification.',
  ];
  return `${write.strong(write.text(key))}: ${write.docs(meaning)}\n\n${write.text(facts.filter(Boolean).join(' '))}`;
}
