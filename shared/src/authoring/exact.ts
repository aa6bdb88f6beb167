// A refactoring can afford the reference parser, and cannot afford a mistake.
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { mdastOutline } from '../markdown/mdast-outline.js';
import { documentOf, type Document } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import type { Span } from '../text/span.js';

export type PlacedNode = Nodes & Span;

const FOOTNOTES = { extensions: [gfmFootnote()], mdastExtensions: [gfmFootnoteFromMarkdown()] };

/** The same document with its whole body as one section, which the reference parser has read. */
export function exactly({ file, text, sections: [first] }: Document): Document {
  if (!first) return { file, text, sections: [], memo: [] };
  const body = text.slice(first.start);
  const section = { text: body, ...mdastOutline(body, FOOTNOTES), heading: undefined, tooDeep: undefined, memo: [] };
  return { file, text, sections: [{ section, start: first.start, end: text.length }], memo: [] };
}

/** SKILL.md and the bundled files that hold text. */
export function documentsOf(skill: Skill): Document[] {
  return [skill, ...[...(skill.bundle?.files.values() ?? [])].filter(({ text }) => text).map(documentOf)];
}

/** Every node of the Markdown that starts at `from`, parents first, with offsets into the whole text. */
export function nodesIn(text: string, from = 0): PlacedNode[] {
  const nodes: PlacedNode[] = [];
  const pending: Nodes[] = [fromMarkdown(text.slice(from), FOOTNOTES)];
  for (let node; (node = pending.pop());) {
    const { start, end } = node.position ?? {};
    nodes.push({ ...node, start: from + (start?.offset ?? 0), end: from + (end?.offset ?? 0) });
    if ('children' in node) for (const child of node.children.toReversed()) pending.push(child);
  }
  return nodes;
}
