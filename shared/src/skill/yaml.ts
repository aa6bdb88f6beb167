import { Composer, isAlias, isCollection, isMap, isNode, isPair, isScalar, Lexer, Parser, visit } from 'yaml';
import type { CST, Document, ErrorCode, YAMLMap } from 'yaml';
import { LIMITS } from '../limits.js';
import type { Span } from '../text/span.js';
import { readSimpleYaml, type Fields } from './simple-yaml.js';

/** A YAML 1.2 map, with what stricter and laxer parsers need to know of it. Spans are offsets into `text`. */
export interface Yaml extends Fields {
  readonly text: string;
  /** It keeps to the small part of YAML that every parser reads alike. */
  readonly isSimple?: true;
  /** The first thing wrong, apart from duplicate keys. With an error there are no values. */
  readonly error?: YamlError;
  readonly duplicates: readonly Duplicate[];
  /** Where it first uses each piece of syntax that some parsers refuse. */
  readonly uses: Readonly<Partial<Record<'flow' | 'anchor' | 'tag', Span>>>;
  /** Where the top-level entries are; given only when they do not each start a line. */
  readonly inlineEntries?: readonly { readonly key: string; readonly keyAt: Span; readonly valueAt: Span }[];
}

export interface YamlError {
  readonly code: ErrorCode | 'NOT_A_MAP' | 'UNKNOWN_ALIAS' | 'REFUSED_SYNTAX' | YamlLimit;
  readonly offset: number;
}

export interface Duplicate {
  /** The keys that lead to it, and itself. */
  readonly path: readonly string[];
  readonly at: Span;
  readonly first: Span;
}

const YAML_LIMITS = ['TOO_LONG', 'TOO_MANY_TOKENS', 'TOO_DEEP', 'TOO_MANY_ALIASES'] as const;
type YamlLimit = (typeof YAML_LIMITS)[number];

const NO_ENTRIES = new Map<string, never>();

/** Never throws, and stops early at a limit. */
export function readYaml(text: string): Yaml {
  if (text.length > LIMITS.frontmatterChars) return failed(text, 'TOO_LONG');
  const simple = readSimpleYaml(text);
  return simple ? { ...withoutFields(text), ...simple, isSimple: true } : readFullYaml(text);
}

/** The text may be valid, but reading it would cost too much. */
export function isPastLimit(error: YamlError | undefined): error is YamlError & { readonly code: YamlLimit } {
  return YAML_LIMITS.some((code) => code === error?.code);
}

export function withoutFields(text: string): Yaml {
  return { text, values: NO_ENTRIES, plain: NO_ENTRIES, duplicates: [], uses: {} };
}

function readFullYaml(text: string): Yaml {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.yamlTokens) return failed(text, 'TOO_MANY_TOKENS', parser.offset);
    for (const token of parser.next(lexeme)) tokens.push(token);
    // Composing recurses, so the depth is checked before it. The document and a scalar are on the stack too.
    if (parser.stack.length > LIMITS.nesting + 2) return tooDeep(text, parser);
  }
  for (const token of parser.end()) tokens.push(token);
  // The library's own search for duplicates is quadratic.
  const [document, another] = new Composer({ uniqueKeys: false, logLevel: 'error' }).compose(tokens, true, text.length);
  const [error] = document?.errors ?? [];
  if (error) return failed(text, error.code, error.pos[0]);
  if (another) return failed(text, 'MULTIPLE_DOCS', another.range[0]);
  const contents = document?.contents;
  if (!document || !contents || (isScalar(contents) && contents.value === null)) return withoutFields(text);
  return isMap(contents) ? readMap(text, document, contents) : failed(text, 'NOT_A_MAP', contents.range[0]);
}

/** Each colon in a line of unquoted prose opens another map. That is an error, however many there are. */
function tooDeep(text: string, { stack, offset }: Parser): Yaml {
  const [outer, inner] = stack.filter(({ type }) => type === 'block-map').slice(-2);
  const isOneLine = outer && inner && !text.slice(outer.offset, inner.offset).includes('\n');
  return failed(text, isOneLine ? 'BLOCK_AS_IMPLICIT_KEY' : 'TOO_DEEP', offset);
}

function readMap(text: string, document: Document, map: YAMLMap): Yaml {
  const { error, ...syntax } = survey(document);
  if (error) return { ...withoutFields(text), error };
  const plain = new Map<string, string>();
  for (const { key, value } of map.items) {
    if (isScalar(value) && value.type === 'PLAIN' && !value.tag) plain.set(keyText(key), value.source ?? '');
    else plain.delete(keyText(key));
  }
  const start = spanOf(map).start;
  const inlineEntries =
    map.flow || (start > 0 && text[start - 1] !== '\n')
      ? map.items.map(({ key, value }) => ({ key: keyText(key), keyAt: spanOf(key), valueAt: spanOf(value ?? key) }))
      : undefined;
  try {
    const values = new Map(Object.entries(document.toJS({ maxAliasCount: LIMITS.yamlAliases }) as object));
    return { text, values, plain, inlineEntries, ...syntax };
  } catch {
    // Aliases that multiply each other show only when they are resolved.
    return failed(text, 'TOO_MANY_ALIASES', syntax.uses.anchor?.start);
  }
}

function survey(document: Document): Pick<Yaml, 'error' | 'duplicates' | 'uses'> {
  const duplicates: Duplicate[] = [];
  const uses: { flow?: Span; anchor?: Span; tag?: Span } = {};
  const anchored = new Map<string, unknown>();
  let aliases = 0;
  let error: YamlError | undefined;
  visit(document, {
    Node(_, node, ancestors) {
      const at = spanOf(node);
      if (isAlias(node)) {
        const target = anchored.get(node.source);
        const isEndless = ancestors.some((ancestor) => ancestor === target);
        if (!target) error ??= { code: 'UNKNOWN_ALIAS', offset: at.start };
        else if (isEndless || ++aliases > LIMITS.yamlAliases) error ??= { code: 'TOO_MANY_ALIASES', offset: at.start };
        return;
      }
      if (node.anchor) anchored.set(node.anchor, node);
      if (node.anchor) uses.anchor ??= at;
      if (node.tag) uses.tag ??= at;
      if (isCollection(node) && node.flow) uses.flow ??= at;
      if (!isMap(node)) return;
      // The library takes a line that starts with a colon for an entry, however it is indented. Others refuse it.
      const keyless = node.items.find(({ key }) => !isNode(key) || spanOf(key).start === spanOf(key).end);
      if (keyless) error ??= { code: 'BAD_INDENT', offset: spanOf(keyless.key).start };
      const above = ancestors.filter(isPair).map(({ key }) => keyText(key));
      const seen = new Map<string, Span>();
      for (const { key } of node.items.filter((item) => isScalar(item.key))) {
        const first = seen.get(keyText(key));
        if (first) duplicates.push({ path: [...above, keyText(key)], at: spanOf(key), first });
        else seen.set(keyText(key), spanOf(key));
      }
    },
  });
  return { error, duplicates, uses };
}

function failed(text: string, code: YamlError['code'], offset = 0): Yaml {
  return { ...withoutFields(text), error: { code, offset } };
}

function keyText(key: unknown): string {
  return isScalar(key) ? String(key.value) : '';
}

function spanOf(node: unknown): Span {
  const [start = 0, end = start] = (isNode(node) && node.range) || [];
  return { start, end };
}
