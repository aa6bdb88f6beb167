// Finds out why YAML is broken in the author's terms. A parser's own error is often a line or two past the cause.
import { fieldInfo } from '../../hosts/fields.js';
import { LIMITS } from '../../limits.js';
import type { Field, Frontmatter } from '../../skill/frontmatter.js';
import { BLOCK_HEADER, commentStart, PROSE_KEYS, withoutComment, withoutEndSpace } from '../../skill/written.js';
import { isPastLimit, readYaml } from '../../skill/yaml.js';
import { linesOf, type Line } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { lineAround, slice, type Span } from '../../text/span.js';

export interface Fault {
  readonly kind: ScalarFault | 'key' | 'no-space' | 'tab' | 'unindented' | 'indented-key' | 'uneven-block' | 'other';
  readonly at: Span;
  readonly field: Field;
  /** The key and value at fault: the field's own, or one nested in it. */
  readonly key: string;
  readonly value: Span;
}

type ScalarFault = 'colon' | 'indicator' | 'quotes' | 'comment';

const INDICATOR = /^(?:[[\]{},&*!|>%@`]|[-?](?:\s|$))/;
const COLON = /:(?:[ \t\n]|$)/;
const TEXT_AFTER_BRACKET = /^[^\n]*[\]}](?:[ \t]+[^\s,\]}]|[^\s,\]}])/;
const NESTED_ENTRY = /^( *(?:- +)*)(?:([\w.-]+): +)?(?=\S)/;
const STARTS_COLLECTION = /^(?:- |[^\s"'][^:\n]{0,80}:(?:\s|$))/;

/** One fault for each broken value. Empty when the frontmatter as a whole is at fault. */
export const faultsOf = memoize(({ text, fields, oversized, parsed }: Frontmatter): readonly Fault[] => {
  const broken =
    oversized || isPastLimit(parsed.error)
      ? []
      : fields.filter((field) => field.broken).slice(0, LIMITS.findingsPerRule + 1);
  return broken.flatMap((field) => faultsIn(text, field));
});

function faultsIn(text: string, field: Field): Fault[] {
  const { key, keyAt, valueAt } = field;
  const fault = (kind: Fault['kind'], at: Span): Fault[] => [{ kind, at, field, key, value: valueAt }];
  const separator = text.slice(keyAt.end, valueAt.start);
  const written = slice(text, valueAt);
  if (written && !/:[ \t\n]/.test(separator)) return fault('no-space', { start: keyAt.start, end: valueAt.start });

  if (readYaml(`${slice(text, keyAt)}: sound\n`).error) return fault('key', keyAt);

  const isBlock = BLOCK_HEADER.test(written);
  const below = linesOf(text, field).slice(1);
  const tabbed = below.find((line) => (isBlock ? /^[\t\u00A0]/ : /^ *[\t\u00A0]\s*\S/).test(line.text));
  if (tabbed) return fault('tab', tabbed);
  const isNested = separator.includes('\n') && !PROSE_KEYS.has(key) && STARTS_COLLECTION.test(written);
  const stray = below.find((line) => (isNested ? /^(?![\s#]|- |$)/ : /^(?![\s#\]}]|$)/).test(line.text));
  if (stray) return fault('unindented', stray);

  const indentedKey = below.find((line) => fieldInfo(/^ +([\w-]+):(?: |$)/.exec(line.text)?.[1] ?? ''));
  if (indentedKey && !isBlock && !separator.includes('\n')) return fault('indented-key', indentedKey);
  if (isBlock) return fault('uneven-block', firstLineOf(text, valueAt));
  const found = isNested ? nestedFaults(text, field, below) : scalarFaults(text, field, key, valueAt);
  if (found.length > 0) return found;

  const { error } = readYaml(`${slice(text, field)}\n`);
  // It may only lack an anchor that another field has.
  if (isPastLimit(error) || (error?.code === 'UNKNOWN_ALIAS' && /[\s:]&\S/.test(text))) return [];
  return fault('other', lineAround(text, Math.min(field.start + (error?.offset ?? 0), field.end)));
}

function scalarFaults(text: string, field: Field, key: string, value: Span): Fault[] {
  const written = slice(text, value);
  const fault = (kind: ScalarFault, index = 0): Fault[] => {
    const line = slice(text, lineAround(text, value.start + index));
    const start = Math.max(value.start, lineAround(text, value.start + index).start + line.search(/\S|$/));
    return [{ kind, field, key, value, at: firstLineOf(text, { start, end: value.end }) }];
  };
  if (/^["']/.test(written)) return fault('quotes');
  if (/^\*[\w-]+$/.test(written) && text.includes(`&${written.slice(1)}`)) return [];
  // Quotes would turn a list with a slip in it into text.
  const isCollection = /^[[{]/.test(written) && !PROSE_KEYS.has(key) && !TEXT_AFTER_BRACKET.test(written);
  if (isCollection) return [];
  if (INDICATOR.test(written)) return fault('indicator');
  if (COLON.test(written)) return fault('colon', written.search(COLON));
  return commentStart(written) < 0 ? [] : fault('comment', commentStart(written));
}

function nestedFaults(text: string, field: Field, lines: readonly Line[]): Fault[] {
  const faults: Fault[] = [];
  for (let i = 0; i < lines.length && faults.length <= LIMITS.findingsPerRule;) {
    const line = lines[i++];
    const [lead = '', margin = '', key] = NESTED_ENTRY.exec(line?.text ?? '') ?? [];
    const isItem = margin.includes('-') && !COLON.test(line?.text ?? '');
    if (!line || (!key && !isItem) || line.text[lead.length] === '#') continue;
    const depth = key ? margin.length : margin.lastIndexOf('-');
    let last = line;
    for (let next = lines[i]; next && next.text.search(/\S|$/) > depth; next = lines[++i]) last = next;
    const start = line.start + lead.length;
    const written = withoutComment(withoutEndSpace(text.slice(start, last.end)));
    if (BLOCK_HEADER.test(written) || !readYaml(`value: ${written}\n`).error) continue;
    faults.push(...scalarFaults(text, field, key ?? field.key, { start, end: start + written.length }));
  }
  return faults;
}

function firstLineOf(text: string, span: Span): Span {
  return { start: span.start, end: Math.min(span.end, lineAround(text, span.start).end) };
}
