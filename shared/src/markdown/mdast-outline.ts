import type { Code, Definition, Heading as HeadingNode, Image, Link as LinkNode, Nodes } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { slice, type Span } from '../text/span.js';
import { languageOf } from './blocks.js';
import { trimmedEnd } from './cursor.js';
import { codeSpanValue } from './inlines.js';
import type { Block, CodeBlock, CodeSpan, Link, Outline } from './types.js';

// Emphasis is of no use to a rule, and resolving it takes quadratic time.
const WITHOUT_EMPHASIS = { disable: { null: ['attention'] } };

const MOST_TAME_CHARS = 20_000;
const MOST_TAME_MARKS = 600;

interface Nesting {
  readonly listDepth: number;
  readonly quoted: boolean;
}

/** The outline as the reference parser reads it. */
export function mdastOutline(text: string, options?: Options): Outline {
  const blocks: Block[] = [];
  const codeSpans: CodeSpan[] = [];
  const links: Link[] = [];
  const tags: Span[] = [];

  function visit(node: Nodes, nesting: Nesting, inline: boolean, marker?: string): void {
    const at = trimmed(text, spanOf(node));
    if (node.type === 'heading')
      blocks.push({ kind: 'heading', ...at, ...nesting, depth: node.depth, title: titleOf(node, text) });
    else if (node.type === 'paragraph') blocks.push({ kind: 'paragraph', ...at, ...nesting, marker });
    else if (node.type === 'code') blocks.push({ kind: 'code', ...at, ...nesting, ...fenceOf(node, text) });
    else if (node.type === 'html' && inline) tags.push(at);
    else if (node.type === 'html') blocks.push({ kind: 'html', ...at, ...nesting });
    else if (node.type === 'inlineCode') codeSpans.push({ ...at, value: codeSpanValue(unticked(slice(text, at))) });
    else if (node.type === 'link' || node.type === 'image' || node.type === 'definition')
      links.push(linkOf(node, text));
    if (!('children' in node)) return;

    const isItem = node.type === 'listItem';
    const inner = {
      listDepth: nesting.listDepth + (isItem ? 1 : 0),
      quoted: nesting.quoted || node.type === 'blockquote',
    };
    const itemMarker = isItem ? /[-*+]|\d+[.)]/.exec(text.slice(at.start, at.start + 16))?.[0] : undefined;
    const innerInline = inline || node.type === 'paragraph' || node.type === 'heading';
    node.children.forEach((child, i) => visit(child, inner, innerInline, i === 0 ? itemMarker : undefined));
  }

  const extensions = [WITHOUT_EMPHASIS, ...(options?.extensions ?? [])];
  visit(fromMarkdown(text, { ...options, extensions }), { listDepth: 0, quoted: false }, false);
  return { blocks, codeSpans, links, tags };
}

/** The reference parser takes quadratic time on walls of brackets, backticks, tags and list items. */
export function isTame(text: string): boolean {
  return text.length <= MOST_TAME_CHARS && (text.match(/[[<\n]|`+/g)?.length ?? 0) <= MOST_TAME_MARKS;
}

function trimmed(text: string, { start, end }: Span): Span {
  const first = start + Math.max(0, text.slice(start, end).search(/[^ \t]/));
  return { start: first, end: trimmedEnd(text, first, end) };
}

function unticked(source: string): string {
  const ticks = source.search(/[^`]/);
  return source.slice(ticks, -ticks);
}

function spanOf(node: Nodes): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

function titleOf({ children }: HeadingNode, text: string): string {
  const [first, last] = [children[0], children.at(-1)];
  return first && last ? text.slice(spanOf(first).start, spanOf(last).end) : '';
}

function fenceOf(node: Code, text: string): Pick<CodeBlock, 'fence' | 'language' | 'closed' | 'content'> {
  const source = slice(text, spanOf(node));
  const at = trimmed(text, spanOf(node));
  const fence = /^(?:`{3,}|~{3,})/.exec(source)?.[0] ?? '';
  if (!fence) return { fence, language: '', closed: true, content: at };
  const lines = source.split('\n');
  const [first = '', last = ''] = [lines[0], lines.at(-1)];
  const valueLines = node.value ? node.value.split('\n').length : 0;
  const closed = lines.length > valueLines + 1 && last.replace(/^[ \t>]*/, '').startsWith(fence);
  const start = Math.min(text.length, at.start + first.length + 1);
  const end = Math.max(start, closed ? spanOf(node).end - last.length - 1 : at.end);
  return { fence, language: languageOf(first.slice(fence.length)), closed, content: { start, end } };
}

function linkOf(node: LinkNode | Image | Definition, text: string): Link {
  const at = spanOf(node);
  const source = slice(text, at);
  const opener = node.type === 'definition' ? source.indexOf(']:') : source.lastIndexOf('](');
  const rest = source.slice(opener + 2, node.type === 'definition' ? undefined : -1);
  const [, lead = '', bracketed, bare = ''] = /^(\s*)(?:<([^>]*)>|(\S*))/.exec(rest) ?? [];
  const start = at.start + opener + 2 + lead.length + (bracketed === undefined ? 0 : 1);
  const urlAt =
    opener < 0 ? { start: at.start + 1, end: at.end - 1 } : { start, end: start + (bracketed ?? bare).length };
  return { kind: node.type, ...at, url: node.url, urlAt };
}
