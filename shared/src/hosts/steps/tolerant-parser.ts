// What VS Code's own parser makes of the top-level fields. It never fails: it stops where it is lost.
import { beforeComment, BLOCK_HEADER, commentStart, wordsMeant } from '../../skill/written.js';
import { withoutFields, type Yaml } from '../../skill/yaml.js';
import { linesOf, type Line } from '../../text/lines.js';
import { countWhile } from '../../text/span.js';
import type { ReadYaml } from './model.js';

/** A value and the index of the line after it; no index when text left over on its last line ends the parse. */
type Value = readonly [value: string | readonly never[], next: number | undefined];

interface Source {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The indentation of the first key. */
  readonly margin: number;
  /** What YAML reads for a quoted or block value, which is what VS Code reads when that is valid. */
  readonly decode: (key: string, written: string) => string | undefined;
}

const COLLECTION = [] as const;
const COLON = /:(?:[ \t]+|$)/;
const STARTS_COLLECTION = /^(?:[[{]|-(?:\s|$))/;
const QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^']*(?:''[^']*)*'?/y;
/** It keeps an escape that it does not know as it stands. */
const ESCAPE = /\\(?:[0abefnrtv "/\\_\n]|x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}|(.))/g;
const FLOW_MARK = /[[\]{}]|(?<=[\s,:[{])(?:"[^"\n]*"|'[^'\n]*')/g;

export function parseTolerantly(text: string, read: ReadYaml): Yaml {
  const whole = read(text);
  if (whole.uses.flow && whole.inlineEntries) return whole;
  const decode: Source['decode'] = (key, written) => {
    const isSound = !whole.error && whole.duplicates.length === 0 && whole.values.has(key);
    const value = isSound
      ? whole.values.get(key)
      : read(`value: ${written.replaceAll('\n', '\n ')}\n`).values.get('value');
    return typeof value === 'string' ? value : undefined;
  };
  const lines = linesOf(text);
  const source = { text, lines, decode, margin: indentOf(lines.find(hasContent)) };
  const values = new Map<string, unknown>();
  for (let i: number | undefined = nextWithContent(lines, 0); i !== undefined && i < lines.length;) {
    const line = lines[i];
    const colon = line && indentOf(line) >= source.margin ? colonIn(line.text) : undefined;
    if (!line || !colon) break;
    const key = line.text
      .slice(0, colon.index)
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
    const [value, next] = valueAt(source, key, i, colon.index + colon[0].length);
    if (!values.has(key)) values.set(key, value);
    i = next === undefined ? next : nextWithContent(lines, next);
  }
  return { ...withoutFields(text), values };
}

function valueAt(source: Source, key: string, i: number, column: number): Value {
  const { text = '', start = 0 } = source.lines[i] ?? {};
  const rest = text.slice(column);
  if (rest === '' || rest.startsWith('#')) return valueBelow(source, key, nextWithContent(source.lines, i + 1));
  if (/^["']/.test(rest)) return quotedAt(source, key, start + column);
  if (/^[[{]/.test(rest)) return [COLLECTION, lineAfter(source, flowEnd(source.text, start + column))];
  if (STARTS_COLLECTION.test(rest)) return [COLLECTION, i + 1];
  return BLOCK_HEADER.test(rest) ? blockAt(source, key, start + column, i) : plainAt(source, rest, i);
}

/** The block ends at the first line that has fewer spaces than its first. */
function blockAt({ text, lines, margin, decode }: Source, key: string, offset: number, header: number): Value {
  let [end, indent] = [header + 1, 0];
  for (; end < lines.length; end++) {
    const spaces = lines[end]?.text.search(/[^ ]/) ?? -1;
    if (spaces < 0) continue;
    indent ||= spaces;
    if (spaces < indent || spaces <= margin) break;
  }
  const written = text.slice(offset, lines[end - 1]?.end);
  return [decode(key, written) ?? wordsMeant(written), end];
}

function valueBelow(source: Source, key: string, i: number): Value {
  const line = source.lines[i];
  const content = line?.text.trimStart() ?? '';
  if (!line || (indentOf(line) <= source.margin && !content.startsWith('- '))) return ['', i];
  if (/^[[{]/.test(content) || !(STARTS_COLLECTION.test(content) || colonIn(content)))
    return valueAt(source, key, i, indentOf(line));
  return [COLLECTION, endOfCollection(source, i)];
}

function quotedAt(source: Source, key: string, offset: number): Value {
  QUOTED.lastIndex = offset;
  const [written = ''] = QUOTED.exec(source.text) ?? [];
  const escaped = written.startsWith('"')
    ? written.replace(ESCAPE, (escape, unknown) => (unknown ? `\\${escape}` : escape))
    : written;
  return [source.decode(key, escaped) ?? wordsMeant(written), lineAfter(source, offset + written.length)];
}

/** A wrapped line continues the value only while it would not start anything else by itself. */
function plainAt(source: Source, first: string, index: number): Value {
  const parts = [beforeComment(first)];
  let i = index + 1;
  for (let last = first; commentStart(last) < 0 && i < source.lines.length; i++) {
    const line = source.lines[i];
    last = line?.text.trim() ?? '';
    if (!line || last === '') continue;
    if (indentOf(line) <= source.margin || /^[#[{]/.test(last) || BLOCK_HEADER.test(last) || colonIn(last)) break;
    const content = last.replace(/^-\s+/, '');
    const isQuoted = /^["']/.test(content);
    if (!isQuoted && !COLON.test(beforeComment(content))) parts.push(beforeComment(last));
    else if (!isQuoted) return [[...parts, last.slice(0, last.search(COLON))].join(' '), undefined];
    else {
      const [words, next] = quotedAt(source, '', line.start + line.text.indexOf(content));
      parts.push(`${last.slice(0, -content.length)}${String(words)}`);
      if (next === undefined) return [parts.join(' '), undefined];
      i = next - 1;
    }
  }
  return [parts.join(' '), i];
}

/** The colon that makes a line an entry of a map. */
function colonIn(line: string): RegExpExecArray | undefined {
  const content = line.trimStart();
  if (STARTS_COLLECTION.test(content) || (/^["']/.test(content) && !/^(?:"[^"]*"|'[^']*')\s*:/.test(content)))
    return undefined;
  const colon = COLON.exec(line);
  return colon && commentStart(line.slice(0, colon.index)) < 0 ? colon : undefined;
}

function flowEnd(text: string, offset: number): number {
  let depth = 0;
  FLOW_MARK.lastIndex = offset;
  for (let mark = FLOW_MARK.exec(text); mark; mark = FLOW_MARK.exec(text)) {
    if ('[{'.includes(mark[0])) depth++;
    else if (']}'.includes(mark[0]) && --depth === 0) return FLOW_MARK.lastIndex;
  }
  return text.length;
}

function lineAfter({ text, lines }: Source, offset: number): number | undefined {
  const next = countWhile(lines, ({ start }) => start <= offset);
  return /^\s*(?:#|$)/.test(text.slice(offset, lines[next - 1]?.end)) ? next : undefined;
}

function endOfCollection({ lines, margin }: Source, from: number): number {
  const belongs = (line: Line | undefined): boolean =>
    !!line && (!hasContent(line) || indentOf(line) > margin || line.text.startsWith('- ', margin));
  let i = from;
  while (belongs(lines[i])) i++;
  return i;
}

function nextWithContent(lines: readonly Line[], from: number): number {
  let i = from;
  while (i < lines.length && !hasContent(lines[i])) i++;
  return i;
}

function hasContent(line: Line | undefined): boolean {
  return /^[ \t]*[^\s#]/.test(line?.text ?? '');
}

function indentOf(line: Line | undefined): number {
  return line?.text.search(/[^ \t]|$/) ?? 0;
}
