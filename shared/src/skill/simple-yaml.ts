// Most frontmatter uses a small part of YAML, which is read here many times faster than by a full parser.
// Anything in doubt is declined; a property test holds the rest equal to what `yaml` reads.

/** The top-level fields of a YAML map. */
export interface Fields {
  /** Of a key given twice, the last value. */
  readonly values: ReadonlyMap<string, unknown>;
  /** The source of each unquoted scalar, since parsers disagree on which of those are text. */
  readonly plain: ReadonlyMap<string, string>;
}

// oxlint-disable-next-line no-control-regex
const UNUSUAL_CHARACTER = /[\0-\t\v-\x1F\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/;
const ENTRY = /^(?!(?:true|false|null):)([a-z][\w-]{0,99}):(?: +|$)/i;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const STARTS_PLAIN = /^[^-?:,[\]{}#&*!|>'"%@`~.+]/;
const ENDS_PLAIN_EARLY = /: | #|:$/;
const DECIMAL = /^\d{1,15}(?:\.\d{1,15})?$/;
const OTHER_NON_TEXT = /^(?:true|false|null|0[xo][\da-f]+|\d+(?:\.\d*)?(?:e[-+]?\d+)?)$/i;
const BLOCK_HEADER = /^[|>]-?$/;

export function readSimpleYaml(text: string): Fields | undefined {
  if (UNUSUAL_CHARACTER.test(text) || !text.endsWith('\n')) return undefined;
  const values = new Map<string, unknown>();
  const plain = new Map<string, string>();
  const lines = text.split('\n');
  for (let i = 0; i < lines.length;) {
    const line = lines[i++] ?? '';
    if (line === '' || line.startsWith('#')) continue;
    const [key, written] = entryOf(line) ?? [];
    if (key === undefined || written === undefined || values.has(key)) return undefined;
    const first = i;
    while (lines[i]?.startsWith(' ')) i++;
    const value = i === first ? scalarOf(written) : nestedValueOf(written, lines.slice(first, i));
    if (value === undefined) return undefined;
    values.set(key, value);
    if (i === first && !QUOTED.test(written)) plain.set(key, written);
  }
  return values.size > 0 ? { values, plain } : undefined;
}

function entryOf(line: string): [key: string, written: string] | undefined {
  const [lead, key] = ENTRY.exec(line) ?? [];
  return lead && key ? [key, line.slice(lead.length)] : undefined;
}

function scalarOf(written: string): string | number | boolean | undefined {
  if (QUOTED.test(written)) return written.slice(1, -1);
  if (!STARTS_PLAIN.test(written) || ENDS_PLAIN_EARLY.test(written)) return undefined;
  if (written.startsWith(' ') || written.endsWith(' ')) return undefined;
  if (written === 'true' || written === 'false') return written === 'true';
  if (DECIMAL.test(written)) return Number(written);
  return OTHER_NON_TEXT.test(written) ? undefined : written;
}

/** A block of text, a list or a flat map, all of whose lines are indented alike. */
function nestedValueOf(header: string, indented: readonly string[]): unknown {
  const indent = indented[0]?.search(/[^ ]/) ?? -1;
  if (indent < 0 || indented.some((line) => line.search(/[^ ]/) !== indent)) return undefined;
  const lines = indented.map((line) => line.slice(indent));
  if (BLOCK_HEADER.test(header)) return lines.join(header[0] === '|' ? '\n' : ' ') + (header[1] ? '' : '\n');
  if (header !== '') return undefined;
  if (lines.every((line) => line.startsWith('- '))) {
    const items = lines.map((line) => scalarOf(line.slice(2)));
    return items.includes(undefined) ? undefined : items;
  }
  const map: Record<string, unknown> = {};
  for (const line of lines) {
    const [key, written = ''] = entryOf(line) ?? [];
    const value = scalarOf(written);
    if (key === undefined || value === undefined || key in map) return undefined;
    map[key] = value;
  }
  return map;
}
