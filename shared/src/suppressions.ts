import { LIMITS } from './limits.js';
import type { Section } from './markdown/types.js';
import { tablesOf } from './measures/structure/tables.js';
import { documentOf, isMarkdown, type Document } from './skill/document.js';
import type { Frontmatter } from './skill/frontmatter.js';
import type { Skill } from './skill/skill.js';
import type { Bundle, BundleFile } from './skill/source.js';
import { linesOf } from './text/lines.js';
import { memoize } from './text/memo.js';
import { matchesOf } from './text/pattern.js';
import { contains, lastStartingBy, lineAround, matchSpan, shift, slice, type Span } from './text/span.js';

/** A comment that silences rules. The span is the whole comment. */
export interface Suppression extends Comment {
  /** A path in the bundle; absent for SKILL.md. */
  readonly file: string | undefined;
  /** It silences the findings that start here. Absent when the directive is not one of ours, and past the limit. */
  readonly covers: Span | undefined;
  /** The first past the limit on a file's comments. Those after it are left out. */
  readonly isPastLimit?: true;
}

interface Comment extends Span {
  readonly directive: string;
  readonly rules: readonly string[];
  readonly reason: string;
}

export const NEXT_LINE = 'skillgauge-disable-next-line';
export const WHOLE_FILE = 'skillgauge-disable-file';
export const DEFAULT_REASON = 'intended';

const MARK = 'skillgauge-';
const DIRECTIVE = String.raw`(skillgauge-(?:disable|enable|ignore)[\w-]{0,32})(?![\w-])`;
const HTML_COMMENT = new RegExp(String.raw`<!--\s{0,8}${DIRECTIVE}((?:(?!<!--)[^]){0,1000}?)-->`, 'g');
const LINE_COMMENT = new RegExp(String.raw`^([ \t]{0,64})(?:#|//)[ \t]{0,8}${DIRECTIVE}(.*)`);
const BEFORE_REASON = /\s(?:--|[–—])(?:\s|$)/;
const NOT_BLANK = /[^\s>]/;
const NONE: readonly never[] = [];

/** Those in SKILL.md and in its bundle. */
export const suppressionsOf = memoize((skill: Skill): readonly Suppression[] => [
  ...placed([...frontmatterComments(skill.frontmatter), ...markdownComments(skill)], skill),
  ...(skill.bundle ? bundleSuppressions(skill.bundle) : NONE),
]);

/** Those of a Markdown body, or of a script. */
export function suppressionsIn(document: Document): Suppression[] {
  const isScript = document.file !== undefined && !isMarkdown(document.file);
  return placed(isScript ? lineComments(document.text) : markdownComments(document), document);
}

export function silences(
  { file, covers, rules }: Suppression,
  finding: { readonly file?: string | undefined; readonly at: Span; readonly rule: { readonly id: string } },
): boolean {
  return (
    file === finding.file &&
    covers !== undefined &&
    contains(covers, finding.at.start) &&
    rules.includes(finding.rule.id)
  );
}

/** A comment cannot stand inside a code block or a table, so the one above it speaks for all of it. */
export function unbreakableAt({ sections, text }: Document, offset: number): Span | undefined {
  const lineEnd = lineAround(text, offset).end;
  const { section, start = 0 } = lastStartingBy(sections, offset) ?? {};
  if (!section) return undefined;
  const block = lastStartingBy(section.blocks, lineEnd - start);
  const found = block?.kind === 'code' ? block : lastStartingBy(tablesOf(section), lineEnd - start);
  return found && start + found.end >= offset ? shift(found, start) : undefined;
}

const frontmatterComments = memoize(({ text, yaml }: Frontmatter) => lineComments(text, yaml));
const fileSuppressions = memoize((file: BundleFile): readonly Suppression[] =>
  file.text?.includes(MARK) ? suppressionsIn(documentOf(file)) : NONE,
);
const bundleSuppressions = memoize((bundle: Bundle) =>
  [...bundle.files.values()].flatMap((file) => fileSuppressions(file)),
);

/** Only real comments count: one shown in a code block or span is an example. */
const sectionComments = memoize(({ text, blocks, tags }: Section): readonly Comment[] => {
  if (!text.includes(MARK)) return NONE;
  return [...blocks.filter(({ kind }) => kind === 'html'), ...tags]
    .sort((a, b) => a.start - b.start)
    .flatMap((html) =>
      Array.from(matchesOf(slice(text, html), HTML_COMMENT), (match) =>
        commentOf(matchSpan(match, html.start), match[1], match[2]),
      ),
    );
});

function markdownComments({ sections }: Document): Comment[] {
  const comments: Comment[] = [];
  for (const { section, start } of sections)
    for (const comment of sectionComments(section)) comments.push({ ...comment, ...shift(comment, start) });
  return comments;
}

function lineComments(text: string, within?: Span): readonly Comment[] {
  if (!text.includes(MARK)) return NONE;
  return linesOf(text, within).flatMap((line) => {
    const [, indent = '', directive, rest] = LINE_COMMENT.exec(line.text) ?? [];
    return directive ? commentOf({ start: line.start + indent.length, end: line.end }, directive, rest) : [];
  });
}

function commentOf(at: Span, directive = '', rest = ''): Comment {
  const cut = BEFORE_REASON.exec(rest);
  const rules = rest
    .slice(0, cut?.index)
    .split(/[\s,]+/)
    .filter(Boolean);
  return {
    ...at,
    directive,
    rules: [...new Set(rules)],
    reason: cut ? rest.slice(cut.index + cut[0].length).trim() : '',
  };
}

/** Last to first, so that comments stacked above one line all reach that line. */
function placed(comments: readonly Comment[], document: Document): Suppression[] {
  const { file, text } = document;
  const suppressions: Suppression[] = [];
  const excess = comments[LIMITS.suppressions];
  if (excess) suppressions.push({ ...excess, file, covers: undefined, isPastLimit: true });
  let below = { start: Infinity, reach: 0 };
  for (const comment of comments.slice(0, LIMITS.suppressions).reverse()) {
    const line = lineAfter(text, comment.end);
    const isStacked = below.start <= line.end && !NOT_BLANK.test(text.slice(line.start, below.start));
    const reach = isStacked ? below.reach : (unbreakableAt(document, line.start) ?? line).end + 1;
    const scopes: Record<string, Span> = {
      [NEXT_LINE]: { start: lineAround(text, comment.end).end + 1, end: reach },
      [WHOLE_FILE]: { start: 0, end: Infinity },
    };
    suppressions.push({ ...comment, file, covers: scopes[comment.directive] });
    below = { start: comment.start, reach };
  }
  return suppressions.reverse();
}

/** Blank lines are passed over, because formatters put one after a comment. */
function lineAfter(text: string, offset: number): Span {
  const lineEnd = lineAround(text, offset).end;
  const gap = text.slice(lineEnd).search(NOT_BLANK);
  return lineAround(text, gap < 0 ? text.length : lineEnd + gap);
}
