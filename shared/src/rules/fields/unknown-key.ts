import { fieldInfo } from '../../hosts/fields.js';
import { NO_HARM } from '../../hosts/harm.js';
import { isMapValue } from '../../hosts/steps/values.js';
import { LIMITS } from '../../limits.js';
import { fieldOf, isSentence, type Field, type Frontmatter } from '../../skill/frontmatter.js';
import { insert, replace } from '../../text/edits.js';
import { lineAround, slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { headerRule, severityOf } from '../header.js';
import type { Fix } from '../rule.js';
import { keyMeantBy } from './keys.js';

export const unknownKey = headerRule({
  id: 'unknown-key',
  severity: 'hint',
  docs: {
    summary: 'A top-level key is one that no host reads, or one that a target validator rejects.',
    why: "Loaders ignore such keys, but the claude.ai upload and the reference validator allow only the specification's six. Keys of your own belong under `metadata`.",
    bad: { header: 'author: Harbour Office', hosts: ['claude-upload'] },
    good: { header: 'metadata:\n  author: Harbour Office', hosts: ['claude-upload'] },
    source: 'https://agentskills.io/specification',
  },
  *check({ frontmatter, harm: harmOf }) {
    const { fields } = frontmatter;
    const isStrict = harmOf(['extra-key']).hosts.length > 0;
    const extra = fields
      .filter(({ key, broken }) => !broken && !(isStrict ? fieldInfo(key)?.inSpecification : fieldInfo(key)))
      .slice(0, LIMITS.findingsPerRule + 1)
      .filter(
        (field) =>
          !keyMeantBy(frontmatter, field.key) && !isSentence(field.key, fields[fields.indexOf(field) - 1]?.key),
      );
    const harm = isStrict ? harmOf(['extra-key']) : NO_HARM;
    // Where nothing rejects them, the keys may serve a tool of the author's that looks for them where they are.
    const fixes = isStrict ? moveUnderMetadata(frontmatter, extra) : [];
    for (const { key, keyAt } of extra) {
      yield {
        at: keyAt,
        severity: severityOf(harm, 'hint'),
        problem: isStrict
          ? `"${excerpt(key)}" is not one of the specification's six fields.`
          : `No known host reads "${excerpt(key)}".`,
        harm,
        advice: fieldInfo(key)
          ? 'Remove it, or move it under metadata, where it has no effect.'
          : 'Move it under metadata.',
        fixes,
      };
    }
  },
});

/** All at once, since they all go to the same place. */
function moveUnderMetadata(frontmatter: Frontmatter, extra: readonly Field[]): Fix[] {
  const { text, valid, parsed, yaml } = frontmatter;
  const metadata = fieldOf(frontmatter, 'metadata');
  const held = metadata?.value ?? {};
  const firstLine =
    metadata && metadata.valueAt.start < metadata.valueAt.end && lineAround(text, metadata.valueAt.start);
  const indent = firstLine ? /^ +(?=[^ {])/.exec(slice(text, firstLine))?.[0] : '  ';
  if (!valid || parsed.inlineEntries || !isMapValue(held) || !indent) return [];
  const moved = extra.filter(({ key }) => !Object.hasOwn(held, key));
  const edits: Fix['edits'] = () => {
    const lines = moved.map((field) => `${slice(text, field).replace(/^(?=.)/gm, indent)}\n`).join('');
    const added = metadata
      ? insert(lineAround(text, metadata.end).end + 1, lines)
      : insert(yaml.end, `metadata:\n${lines}`);
    return [...moved.map(({ start, end }) => replace({ start, end: lineAround(text, end).end + 1 }, '')), added];
  };
  return moved.length > 0 ? [{ title: 'Move the extra keys under metadata', safe: false, edits }] : [];
}
