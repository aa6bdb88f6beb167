import type { Field, Frontmatter } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { contains, lineAround, matchSpan, slice, type Span } from '../../text/span.js';
import { headerRule, severityOf } from '../header.js';
import type { Fix } from '../rule.js';
import { harmOfField } from '../yaml/complaints.js';

export const dashesInFrontmatter = headerRule({
  id: 'dashes-in-frontmatter',
  severity: 'warning',
  docs: {
    summary: 'Three dashes stand inside a value or a comment of the frontmatter.',
    why: 'Claude Code ends the frontmatter at the next `---` wherever it stands. The rest of the value and all later fields are lost, among them any that restrict the skill.',
    bad: { header: 'description: Reads tide tables --- use when the user plans a launch.' },
    good: { header: 'description: Reads tide tables. Use when the user plans a launch.' },
  },
  *check(header) {
    const { frontmatter } = header;
    const dashes = frontmatter.close && /-{3,}/.exec(slice(frontmatter.text, frontmatter.yaml));
    if (!dashes) return;
    const harm = harmOfField(header, undefined);
    if (harm.hosts.length === 0) return;
    // Only the first counts: a host reads nothing after it.
    const at = matchSpan(dashes, frontmatter.yaml.start);
    const field = frontmatter.fields.find(({ valueAt }) => contains(valueAt, at.start));
    yield {
      at,
      severity: severityOf(harm, 'hint'),
      problem: 'These dashes look like the closing fence.',
      harm,
      advice: 'Write them another way.',
      fixes: fixesFor(frontmatter, at, field),
    };
  },
});

function fixesFor({ text }: Frontmatter, at: Span, field: Field | undefined): Fix[] {
  const line = lineAround(text, at.start);
  const value = field?.value;
  if (!field) {
    const edits: Fix['edits'] = () => [
      replace(
        line,
        slice(text, line).replace(/-{3,}/g, (run) => '='.repeat(run.length)),
      ),
    ];
    return slice(text, line).startsWith('#') ? [{ title: 'Draw the line with "="', safe: true, edits }] : [];
  }
  const shorten: Fix = { title: 'Replace them with "—"', safe: false, edits: () => [replace(at, '—')] };
  // Writing the value anew would lose a comment on its first line.
  if (typeof value !== 'string' || /^(?:[|>]\S* +)?#/.test(slice(text, field.valueAt))) return [shorten];
  const escaped = (): string => JSON.stringify(value.trim()).replace(/--(?=-)/g, '-\\x2D');
  return [
    {
      title: 'Escape one dash; hosts read the same text',
      safe: false,
      edits: () => [replace(field.valueAt, escaped())],
    },
    shorten,
  ];
}
