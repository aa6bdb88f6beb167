// JSON with the place of every value.
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type { Span } from './span.js';

export type JsonNode = Node;

export interface Json {
  /** As much as could be read. */
  readonly root: JsonNode | undefined;
  /** The first. `cause` ends a sentence: "a comma is missing". */
  readonly error?: { readonly at: Span; readonly cause: string };
}

export interface JsonString extends JsonNode {
  readonly value: string;
}

const CAUSES: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  CloseBraceExpected: 'a "}" is missing',
  CloseBracketExpected: 'a "]" is missing',
  EndOfFileExpected: 'there is text after its end',
  InvalidCommentToken: 'JSON has no comments',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  PropertyNameExpected: 'a key in double quotes is missing, or the comma before is one too many',
  UnexpectedEndOfString: 'a string is not closed on its line',
  ValueExpected: 'a value is missing, or the comma before is one too many',
};

/** Strict, as hosts read it, but for a byte-order mark. Never throws. */
export function parseJson(text: string): Json {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: true });
    const [first] = errors;
    if (!first) return { root };
    const cause = CAUSES[printParseErrorCode(first.error)] ?? 'this is no JSON value';
    return { root, error: { at: spanOf(first), cause } };
  } catch {
    return { root: undefined, error: { at: { start: 0, end: 1 }, cause: 'it is nested too deeply' } };
  }
}

export function spanOf({ offset, length }: Pick<JsonNode, 'offset' | 'length'>): Span {
  return { start: offset, end: offset + length };
}

/** For a finding: the whole of a short value, and the key or the opening bracket of an object or a list. */
export function placeOf(node: JsonNode): Span {
  if (!node.children) return spanOf(node);
  const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  return key ? spanOf(key) : { start: node.offset, end: node.offset + 1 };
}

export function nodeAt(node: JsonNode | undefined, ...path: readonly (string | number)[]): JsonNode | undefined {
  return node && findNodeAtLocation(node, [...path]);
}

export function isString(node: JsonNode | undefined): node is JsonString {
  return node?.type === 'string';
}

export function stringAt(node: JsonNode | undefined, ...path: readonly string[]): string | undefined {
  const found = nodeAt(node, ...path);
  return isString(found) ? found.value : undefined;
}

/** The items of a list; any other value stands for a list of one. */
export function itemsOf(node: JsonNode | undefined): JsonNode[] {
  return node?.type === 'array' ? (node.children ?? []) : node ? [node] : [];
}

export function entriesOf(node: JsonNode | undefined): { key: JsonString; value: JsonNode }[] {
  return (node?.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    isString(key) && value ? { key, value } : [],
  );
}

export function plainValueOf(node: JsonNode): unknown {
  return getNodeValue(node);
}

/** Every string value at or below a node. */
export function stringsBelow(node: JsonNode): JsonString[] {
  if (isString(node)) return [node];
  return (node.type === 'property' ? node.children?.slice(1) : node.children)?.flatMap(stringsBelow) ?? [];
}
