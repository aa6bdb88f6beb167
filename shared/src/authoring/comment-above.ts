// Where a comment can stand just before a line without changing how the Markdown reads.
import { isDeepStrictEqual } from 'node:util';
import { isTame } from '../markdown/mdast-outline.js';
import type { Document } from '../skill/document.js';
import { unbreakableAt } from '../suppressions.js';
import { applyEdits, insert, type Edit } from '../text/edits.js';
import { lastStartingBy, lineAround, shift, slice } from '../text/span.js';
import { nodesIn } from './exact.js';

/** On a line of its own where that splits no paragraph or list, or else at the end of the line before. */
export function commentsAbove(document: Document, offset: number, comment: string): Edit[] {
  const { text } = document;
  const line = lineAround(text, unbreakableAt(document, offset)?.start ?? offset);
  const start = outerBlockBefore(document, line.start);
  const above = text.slice(start, line.start).replace(/[\s>]*\n$/, '');
  const ownLine = (at: number, like: string): Edit => insert(at, `${/^[ \t>]*/.exec(like)?.[0]}${comment}\n`);
  const lineAbove = lineAround(text, start + above.length);
  const candidates = [
    ownLine(line.start, slice(text, line)),
    ownLine(line.start, ''),
    // Before a backslash that breaks the line.
    ...(above ? [insert(start + above.replace(/\\$/, '').length, ` ${comment}`)] : []),
    ...(above ? [ownLine(lineAbove.end + 1, slice(text, lineAbove).replace(/[-*+\d.)]/g, ' '))] : []),
  ];
  const stretch = text.slice(start, line.end);
  // This runs whenever the cursor meets a finding.
  if (!isTame(stretch)) return [];
  const shape = shapeOf(stretch, comment);
  return candidates.filter((edit) =>
    isDeepStrictEqual(shapeOf(applyEdits(stretch, [{ ...edit, ...shift(edit, -start) }]), comment), shape),
  );
}

/** Markdown from there on reads the same without what comes earlier. */
function outerBlockBefore({ text, sections }: Document, offset: number): number {
  const { section, start = offset } = lastStartingBy(sections, offset) ?? {};
  const outer = section?.blocks.findLast((block) => start + block.start < offset && !block.listDepth && !block.quoted);
  return Math.min(offset, outer ? lineAround(text, start + outer.start).start : start);
}

function shapeOf(text: string, comment: string): unknown[] {
  const isComment = (node: object): boolean => 'value' in node && String(node.value).trim() === comment;
  return nodesIn(text)
    .filter((node) => node.type !== 'text' && !isComment(node))
    .map((node) => [
      node.type,
      'spread' in node && node.spread,
      'value' in node && node.value,
      'url' in node && node.url,
      'children' in node && node.children.filter((child) => child.type !== 'text' && !isComment(child)).length,
      node.type === 'heading' && node.end - node.start,
    ]);
}
