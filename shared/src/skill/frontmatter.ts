import { linesOf } from '../text/lines.js';
import type { Memoized } from '../text/memo.js';
import { shift, slice, type Span } from '../text/span.js';
import { findFences, type Fences } from './fences.js';
import { commentStart, PROSE_KEYS, withoutComment, withoutEndSpace, wordsMeant } from './written.js';
import { isPastLimit, readYaml, type Yaml } from './yaml.js';

/** The same object stands for as long as the text above the body is unchanged. Spans are offsets into the file. */
export interface Frontmatter extends Fences, Memoized {
  /** The file up to where the body starts. */
  readonly text: string;
  /** Top-level fields in order, duplicates included, read as the author meant them even where the YAML is broken. */
  readonly fields: readonly Field[];
  /** It is present, closed and a valid YAML map. */
  readonly valid: boolean;
  /** The text between the fences, read as a whole. */
  readonly parsed: Yaml;
}

/** The span runs from the key to the end of the value's last line. */
export interface Field extends Span {
  readonly key: string;
  readonly keyAt: Span;
  /** The value as written, with its quotes or block header, and without a comment after a scalar. */
  readonly valueAt: Span;
  /** What YAML reads; the words as written when `broken`. */
  readonly value: unknown;
  readonly broken: boolean;
}

type Entry = Omit<Field, 'value' | 'broken'>;

const KEY_LINE = /^([^\s#:-][^:]*|-[^\s:][^:]*):(?:[ \t]+|$)/;
const LACKS_SPACE = /^(name|description|[a-z]+(?:[-_][a-z]+)+|license|version|model)(?::(?=\S)|:\u00A0|：)/;
const QUOTED_SCALAR = /^(?:"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*')/;

export function parseFrontmatter(text: string, previous?: Frontmatter): Frontmatter {
  const fences = findFences(text);
  const head = text.slice(0, fences.bodyStart);
  if (previous?.text === head && !previous.close === !fences.close && previous.oversized === fences.oversized)
    return previous;
  const parsed = readYaml(slice(text, fences.yaml));
  const isSound = !parsed.error && parsed.duplicates.length === 0;
  const fields = entriesOf(text, fences.yaml, parsed).map((entry) =>
    isSound || parsed.inlineEntries ? readField(text, entry, parsed) : recoverField(text, entry, parsed),
  );
  return { ...fences, text: head, fields, valid: fences.close !== undefined && isSound, parsed, memo: [] };
}

export function fieldOf(frontmatter: Frontmatter, key: string): Field | undefined {
  return frontmatter.fields.find((field) => field.key === key);
}

/** A field's text without surrounding space; nothing when it is absent, blank or not a string. */
export function textOf(frontmatter: Frontmatter, key: string): string | undefined {
  const value = fieldOf(frontmatter, key)?.value;
  return (typeof value === 'string' && value.trim()) || undefined;
}

/** A value under `metadata` or, failing that, at the top level. */
export function metadataOf(frontmatter: Frontmatter, key: string): unknown {
  const metadata = fieldOf(frontmatter, 'metadata')?.value;
  const nested = typeof metadata === 'object' && metadata ? (metadata as Record<string, unknown>)[key] : undefined;
  return nested ?? fieldOf(frontmatter, key)?.value;
}

function readField(text: string, entry: Entry, { values, plain }: Yaml): Field {
  const written = slice(text, entry.valueAt);
  const comment = plain.has(entry.key) ? commentStart(written) : -1;
  const isAfterComment = comment === 0 && plain.get(entry.key) !== '';
  const length =
    comment >= 0 && !isAfterComment
      ? written.slice(0, comment).trimEnd().length
      : typeof values.get(entry.key) === 'string' && QUOTED_SCALAR.exec(written)?.[0].length;
  const { start, end } = entry.valueAt;
  const valueAt = { start, end: typeof length === 'number' ? start + length : end };
  return { ...entry, valueAt, value: values.get(entry.key), broken: false };
}

/** One fault spoils the whole for YAML, so each field is read by itself. */
function recoverField(text: string, entry: Entry, whole: Yaml): Field {
  const alone = readYaml(`${slice(text, entry)}\n`);
  if (alone.values.has(entry.key)) return readField(text, entry, alone);
  if (whole.values.has(entry.key)) return readField(text, entry, whole);
  const line = slice(text, entry.valueAt);
  const written = PROSE_KEYS.has(entry.key) ? line : withoutComment(line);
  const valueAt = { start: entry.valueAt.start, end: entry.valueAt.start + written.length };
  // A stray line after a name or a switch is no part of it.
  const [firstLine = ''] = written.split(/\n(?=\S)/, 1);
  const endsEarly = !PROSE_KEYS.has(entry.key) && firstLine !== written && !isPastLimit(alone.error);
  const value = (endsEarly ? readYaml(`value: ${firstLine}\n`).values.get('value') : undefined) ?? wordsMeant(written);
  return { ...entry, valueAt, value, broken: true };
}

function entriesOf(text: string, yaml: Span, { inlineEntries, error, values }: Yaml): Entry[] {
  if (inlineEntries) {
    return inlineEntries.map(({ key, ...spans }) => {
      const [keyAt, valueAt] = [shift(spans.keyAt, yaml.start), shift(spans.valueAt, yaml.start)];
      return { key, keyAt, valueAt, start: keyAt.start, end: valueAt.end };
    });
  }
  const entries: { key: string; keyAt: Span; start: number; end: number; valueStart: number }[] = [];
  for (const line of linesOf(text, yaml)) {
    const [lead, written] = (error && LACKS_SPACE.exec(line.text)) ?? KEY_LINE.exec(line.text) ?? [];
    const key = written?.trim().replace(/^(["'])(.*)\1$/, '$2');
    const end = line.start + withoutEndSpace(line.text).length;
    const last = entries.at(-1);
    if (lead && written && key !== undefined && (error ? !isSentence(key, last?.key) : values.has(key))) {
      const keyAt = { start: line.start, end: line.start + written.trimEnd().length };
      entries.push({ key, keyAt, start: line.start, end, valueStart: line.start + lead.length });
    } else if (last && end > line.start && !line.text.startsWith('#')) last.end = end;
  }
  return entries.map(({ valueStart, ...entry }) => {
    const start = Math.min(entry.end, valueStart + text.slice(valueStart, entry.end).search(/[^ \t\n]|$/));
    return { ...entry, valueAt: { start, end: entry.end } };
  });
}

/** A line of wrapped prose that has lost its indentation can look like a key: "Use it when: ...". */
export function isSentence(key: string, keyAbove: string | undefined): boolean {
  return keyAbove !== undefined && PROSE_KEYS.has(keyAbove) && /[\s"'(,]/.test(key);
}
