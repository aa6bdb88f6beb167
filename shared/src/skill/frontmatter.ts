import { isMap, isScalar, parseDocument } from 'yaml';
import { LIMITS } from '../limits.js';
import { linesOf } from '../text/lines.js';
import type { Memoized } from '../text/memo.js';
import { slice, type Span } from '../text/span.js';
import { findFences, type Fences } from './fences.js';

/** The same object stands for as long as the text above the body is unchanged. Spans are offsets into the file. */
export interface Frontmatter extends Fences, Memoized {
  /** The file up to where the body starts. */
  readonly text: string;
  /** Top-level fields in order, duplicates included, read as the author meant them even where the YAML is broken. */
  readonly fields: readonly Field[];
  /** It is present, closed and a valid YAML map. */
  readonly valid: boolean;
}

/** The span runs from the key to the end of the value's last line. */
export interface Field extends Span {
  readonly key: string;
  readonly keyAt: Span;
  /** The value as written, with its quotes or block header. */
  readonly valueAt: Span;
  /** What YAML reads; the words as written when `broken`. */
  readonly value: unknown;
  readonly broken: boolean;
}

const KEY_LINE = /^([^\s#:-][^:]*|-[^\s:][^:]*):(?:[ \t]+|$)/;

export function parseFrontmatter(text: string, previous?: Frontmatter): Frontmatter {
  const fences = findFences(text);
  const head = text.slice(0, fences.bodyStart);
  if (previous?.text === head && !previous.close === !fences.close) return previous;
  const whole = readMap(slice(text, fences.yaml));
  const fields = entriesIn(text, fences.yaml).map((entry): Field => {
    const alone = readMap(slice(text, entry));
    const values = alone ?? whole;
    const value = values ? values.get(entry.key) : slice(text, entry.valueAt).replace(/\s+/g, ' ');
    return { ...entry, value, broken: !values };
  });
  return { ...fences, text: head, fields, valid: fences.close !== undefined && whole !== undefined, memo: [] };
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

function entriesIn(text: string, yaml: Span): Omit<Field, 'value' | 'broken'>[] {
  const entries: { key: string; keyAt: Span; start: number; end: number; valueStart: number }[] = [];
  for (const line of linesOf(text, yaml)) {
    const [lead, key] = KEY_LINE.exec(line.text) ?? [];
    const end = line.start + line.text.trimEnd().length;
    const last = entries.at(-1);
    if (lead && key) {
      const keyAt = { start: line.start, end: line.start + key.trimEnd().length };
      entries.push({
        key: key.trim().replace(/^(["'])(.*)\1$/, '$2'),
        keyAt,
        start: line.start,
        end,
        valueStart: line.start + lead.length,
      });
    } else if (last && end > line.start && !line.text.startsWith('#')) last.end = end;
  }
  return entries.map(({ valueStart, ...entry }) => {
    const start = entry.end - text.slice(valueStart, entry.end).trimStart().length;
    return { ...entry, valueAt: { start, end: entry.end } };
  });
}

function readMap(yaml: string): Map<string, unknown> | undefined {
  try {
    const document = parseDocument(yaml, { prettyErrors: false, logLevel: 'error' });
    if (document.errors.length > 0) return undefined;
    if (!isMap(document.contents))
      return !document.contents || (isScalar(document.contents) && document.contents.value === null)
        ? new Map()
        : undefined;
    return new Map(Object.entries(document.toJS({ maxAliasCount: LIMITS.yamlAliases }) as object));
  } catch {
    // An alias that is unknown or expands too far throws only when it is resolved.
    return undefined;
  }
}
