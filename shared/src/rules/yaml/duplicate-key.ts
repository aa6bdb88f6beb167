import type { Field } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { shift, slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { headerRule } from '../header.js';
import type { Fix } from '../rule.js';
import { harmOfField } from './complaints.js';

export const duplicateKey = headerRule({
  id: 'duplicate-key',
  severity: 'error',
  docs: {
    summary: 'A key is given twice in one map.',
    why: 'YAML forbids it. Most hosts skip the skill, and of the rest some read the first value and some the last.',
    bad: { header: 'license: MIT\nlicense: MIT' },
    good: { header: 'license: MIT' },
  },
  *check(header) {
    const { text, yaml, parsed, fields } = header.frontmatter;
    if (parsed.duplicates.length === 0) return;
    const harm = harmOfField(header, undefined);
    const fieldAt = new Map(fields.map((field) => [field.start - yaml.start, field]));
    for (const { path, at, first } of parsed.duplicates) {
      yield {
        at: shift(at, yaml.start),
        problem: `The key "${excerpt(path.at(-1) ?? '')}" is given twice.`,
        harm,
        advice: 'Keep one.',
        related: [{ at: shift(first, yaml.start), message: 'First given here.' }],
        fixes: removal(text, fieldAt.get(first.start), fieldAt.get(at.start)),
      };
    }
  },
});

/** Only an exact repeat can go without the author's choice. */
function removal(text: string, first: Field | undefined, second: Field | undefined): Fix[] {
  if (!first || !second || slice(text, first) !== slice(text, second) || text[second.start - 1] !== '\n') return [];
  const edits: Fix['edits'] = () => [replace({ start: second.start - 1, end: second.end }, '')];
  return [{ title: 'Remove the repeat', safe: true, edits }];
}
