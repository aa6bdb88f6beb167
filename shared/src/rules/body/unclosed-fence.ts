import type { Document } from '../../skill/document.js';
import type { Block, CodeBlock, Section } from '../../markdown/types.js';
import { insert, type Edit } from '../../text/edits.js';
import { linesOf, type Line } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lineAround, slice } from '../../text/span.js';
import type { Finding, Rule } from '../rule.js';

// An invisible character after the marks is how authors escape a fence.
const FENCE_LINE = /^([ \t>]{0,64})(`{3,}|~{3,})(?![`~]*\p{Cf})[ \t]?([^`\s]?)[^`]*$/u;
const MARKS =
  /(?<=^[ \t>]{0,64}(?:[-*+] |\d{1,3}\. )?)(?:`{3,}|~{3,})(?!.*```)|(?<!`)(?<!```.{1,400})`{3,}(?=[ \t]*$)/gm;
const HOLDS_MARKDOWN = setOf('markdown md mdx text txt');
const MARKDOWN_RESUMES = /\n\n(?=#{2,6} \S|\*\*\w|(?:\d{1,3}\. )?[A-Z][a-z]{0,20} [a-z]{1,20} [^\n=;{}]{1,400}[.:]\n)/;
const INSTRUCTIONS =
  /^ {0,3}(?:(?:#{2,6}|\d{1,3}\.|[-*]) \S|\*\*\S|\p{Lu}\p{Ll}{0,20}(?:,? [^\n=;{}]{1,400})?[.:]$)|。$/mu;
const REACH = 2_000;

export const unclosedFence: Rule = {
  id: 'unclosed-fence',
  severity: 'warning',
  docs: {
    summary: 'A code fence is never closed, or is closed too early by a fence inside it.',
    why: 'From there on, instructions read as code and code reads as instructions. It is a warning where a block of code runs on into headings, steps or sentences. Where fences are nested or one is left over, only a viewer is misled, and it is info.',
    bad: { body: '```bash\ntides --port dover\n\n## Afterwards\n\nReport each window.' },
    good: { body: '```bash\ntides --port dover\n```\n\n## Afterwards\n\nReport each window.' },
  },
  *check({ sections, text }) {
    // Every later fence is misread too, so only the first fault is real.
    for (const { section, start } of sections) {
      const block = firstBrokenBlock(section);
      if (!block) continue;
      if (block.kind !== 'code') return;
      const finding = findingFor(block, start, text);
      yield misleads(block, start, text) ? finding : { ...finding, severity: 'info' };
      return;
    }
  },
};

/** From this offset on, what reads as text may be meant as code. */
export function brokenFenceOf({ sections }: Document): number {
  for (const { section, start } of sections) {
    const block = firstBrokenBlock(section);
    if (block?.kind === 'code') return start + block.start;
  }
  return Infinity;
}

const firstBrokenBlock = memoize(({ blocks, text }: Section) =>
  blocks.find((block, i) => {
    // A fence right below a tag is none to Markdown, though it is to an agent. Past it, the parse cannot be trusted.
    if (block.kind === 'html') return (slice(text, block).match(/^[ \t]{0,64}```/gm)?.length ?? 0) % 2 === 1;
    if (block.kind !== 'code' || endsEmpty(block, blocks[i + 1], text)) return false;
    return block.fence !== '' && (!block.closed || innerOpener(block, text, 0) !== undefined);
  }),
);

/** The next item of its list ends it before it holds anything, as when a wrapped sentence names a fence. */
function endsEmpty(block: CodeBlock, next: Block | undefined, text: string): boolean {
  const isBeforeItem = block.listDepth > 0 && next?.kind === 'paragraph' && !!next.marker;
  return isBeforeItem && !slice(text, block.content).trim() && !isCutShort(block, 0, text);
}

/** A model pairs the marks up as the author did, unless one is lacking and code runs on into instructions. */
function misleads(block: CodeBlock, base: number, text: string): boolean {
  const { start, fence, language } = block;
  const rest = text.slice(lineAround(text, base + start).end);
  const marks = [...matchesOf(rest, MARKS)].filter(([found]) => found === fence);
  const held = rest.slice(0, marks[0]?.index);
  const isLeftOver = !language && held.search(MARKDOWN_RESUMES) === 0;
  const isNested = language ? /^m(?:d|arkdown)/.test(language) && marks.length > 0 : intendedEnd(block, base, text);
  return marks.length % 2 === 0 && !isLeftOver && !isNested && INSTRUCTIONS.test(held);
}

function findingFor(block: CodeBlock, base: number, text: string): Finding {
  const start = base + block.start;
  const at = { start, end: lineAround(text, start).end };
  const inner = innerOpener(block, text, base);
  const isBlank = !text.slice(at.end, base + block.content.end).trim();
  if (!block.language && (inner || isBlank))
    return {
      at,
      message:
        'This fence has no partner, so the text after it reads as code. Delete it, add its partner, or give a block that holds fences longer ones.',
    };
  const outerEnd = inner && HOLDS_MARKDOWN.has(block.language) ? intendedEnd(block, base, text) : undefined;
  if (outerEnd !== undefined) {
    const mark = block.fence.charAt(0);
    const edits = (): Edit[] => [insert(start, mark), insert(outerEnd, mark)];
    return {
      at,
      message: `This block holds another fence, whose end closes it too early. Give the outer fence ${block.fence.length + 1} marks.`,
      fixes: [{ title: 'Lengthen the outer fence', safe: false, edits }],
    };
  }
  if (!inner && block.listDepth > 0 && isCutShort(block, base, text))
    return {
      at,
      // A model reads both fences all the same.
      severity: 'info',
      message: 'A line in this block is indented less than its fence, which ends the block early. Indent that line.',
    };
  const content = { start: at.end, end: inner ? inner.start - 1 : base + block.content.end };
  const close = (): Edit[] => {
    const code = slice(text, content).trimEnd();
    const resumes = `${code}\n`.search(MARKDOWN_RESUMES);
    const indent = text.slice(lineAround(text, start).start, start).replace(/[^\s>]/g, ' ');
    return [insert(content.start + (resumes < 0 ? code.length : resumes), `\n${indent}${block.fence}`)];
  };
  return {
    at,
    message: `This code block is not closed${inner ? ' before the next one opens' : ''}, so the text after it reads as code. End it with ${block.fence}.`,
    fixes: [{ title: 'Close the block', safe: false, edits: close }],
  };
}

/** The text runs on without a gap from the end of the block to a closing fence. */
function isCutShort({ end, fence }: CodeBlock, base: number, text: string): boolean {
  const [following = ''] = text.slice(base + end, base + end + REACH).split('\n\n', 1);
  return (
    following
      .split('\n')
      .find((line) => line.includes(fence))
      ?.trim() === fence
  );
}

/** A line in the block that was meant to open another: the same marks, and a language. */
function innerOpener(block: CodeBlock, text: string, base: number): Line | undefined {
  const content = { start: base + block.content.start, end: base + block.content.end };
  if (!slice(text, content).includes(block.fence)) return undefined;
  const column = base + block.start - lineAround(text, base + block.start).start;
  return linesOf(text, content).find((line) => {
    const [, indent = '', marks, language] = FENCE_LINE.exec(line.text) ?? [];
    const isQuotedContent = indent.includes('>') && !block.quoted;
    return marks === block.fence && language && indent.length < column + 4 && !isQuotedContent;
  });
}

/** Where the closing fence stands if fences nest, as the author thought. */
function intendedEnd(block: CodeBlock, base: number, text: string): number | undefined {
  let depth = 1;
  for (const line of linesOf(text, { start: base + block.content.start, end: text.length })) {
    const [, indent = '', marks, language] = FENCE_LINE.exec(line.text) ?? [];
    // Another block like it opens, so this one was meant to have ended.
    if (language && line.text.trim() === block.fence + block.language) return undefined;
    if (marks === block.fence) depth += language ? 1 : -1;
    if (depth === 0) return line.start + indent.length;
  }
  return undefined;
}
