import type { Link, Section } from '../../markdown/types.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { contains, lastStartingBy, slice, type Span } from '../../text/span.js';
import type { Form, Mention } from './types.js';

const CHARACTER = /[\u0300-\u036F\u00C0-\u024F\w.@+~*$%/\\-]/;
const PLACEHOLDER = /\{\{?[\w,.:-]{1,60}\}\}?|(?<=[/_-])<[\w -]{1,40}>|<[\w' -]{1,40}>(?=[/._-])/;
const PART = anyOf([CHARACTER, PLACEHOLDER]);
// It starts at the first slash or dot and looks back from there, so that plain words cost nothing.
const PATH_LIKE = pattern('g')`[/\\.](?<!\.(?![A-Za-z]))(?<=(${PART}{0,120}).)(${PART}{0,240})(?:#([\w-]{1,120}))?`;
const NAMES_SOMETHING = /\w\/|\/\w|[\w*}>]\.[A-Za-z][A-Za-z0-9]{0,9}$/;
const HAS_FOLDER = /[/\\]/;
const AROUND_NAME = /^[*_@]{1,3}|[*_.]{1,4}$/g;
const MARKDOWN_ESCAPE = /\\(?=[_*])/g;
const WEB_ADDRESS = /^(?:[a-z][a-z0-9+.-]{1,31}:|\/\/|www\.)/i;
const HTML_LINK = /<(?:a|img)\s[^<>]{0,400}?\b(?:href|src)=["']([^"'<>]{1,400})["']/dg;

/** The links to files and headings, in Markdown or HTML. */
export const linksIn = memoize((section: Section): readonly Mention[] =>
  allLinksIn(section).flatMap((link) => linkMention(section.text, link) ?? []),
);

/** Whatever looks like a path. A name without a folder counts only if `isKnownName`: most are code, not files. */
export function pathsIn(
  text: string,
  formOf: (offset: number) => Form,
  isKnownName: (name: string) => boolean,
): Mention[] {
  const mentions: Mention[] = [];
  let done = 0;
  for (const { index, 1: before = '', 2: after = '', 3: anchor } of matchesOf(text, PATH_LIKE)) {
    const whole = { start: index - before.length, end: index + 1 + after.length };
    const token = slice(text, whole);
    const isFragment = whole.start < done || token.startsWith('//');
    done = whole.end;
    if (isFragment) continue;
    if (!HAS_FOLDER.test(token)) {
      const name = token.replace(AROUND_NAME, '');
      if (!isKnownName(name) && (name === token || !isKnownName(token))) continue;
    }
    const form = formOf(whole.start);
    const isRunningText = form === 'prose' || form === 'label';
    const at = withoutPunctuation(text, whole, isRunningText);
    const path = withForwardSlashes(slice(text, at), isRunningText);
    if (!NAMES_SOMETHING.test(path)) continue;
    const anchorAt = { start: whole.end + 1, end: whole.end + 1 + (anchor?.length ?? 0) };
    mentions.push({ form, at, path, anchor: anchor === undefined ? undefined : { name: anchor, at: anchorAt } });
  }
  return mentions;
}

/** Where links lead is not scanned for paths again, whether it is a file or a web address. */
export function linkTargetsIn(section: Section): Span[] {
  return allLinksIn(section)
    .map(({ urlAt }) => urlAt)
    .sort((a, b) => a.start - b.start);
}

export function formAt({ blocks, codeSpans, links }: Section, offset: number): Form {
  const block = lastStartingBy(blocks, offset);
  if (block?.kind === 'code' && contains(block, offset)) return 'fence';
  if (isInside(links, offset)) return 'label';
  return isInside(codeSpans, offset) ? 'code' : 'prose';
}

export function isInside(spans: readonly Span[], offset: number): boolean {
  return offset < (lastStartingBy(spans, offset)?.end ?? 0);
}

/** Leaves out a closing full stop, the `@` of an import and, in running text, emphasis marks. */
function withoutPunctuation(text: string, { start, end }: Span, isRunningText: boolean): Span {
  const trailing = isRunningText ? '.\\*_' : '.\\';
  const emphasis = isRunningText ? /^(?:\*{1,3}(?![./*])|_(?=.*_\.?$))/.exec(text.slice(start, end))?.[0] : undefined;
  start += emphasis?.length ?? 0;
  if (text[start] === '@') start++;
  while (end > start && trailing.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

function withForwardSlashes(written: string, isRunningText: boolean): string {
  if (!written.includes('\\')) return written;
  return (isRunningText ? written.replace(MARKDOWN_ESCAPE, '') : written).replace(/\\{1,2}/g, '/');
}

const allLinksIn = memoize((section: Section): readonly Pick<Link, 'url' | 'urlAt'>[] =>
  section.text.includes('<') ? [...section.links, ...htmlLinksIn(section)] : section.links,
);

function htmlLinksIn({ text, blocks, tags }: Section): Pick<Link, 'url' | 'urlAt'>[] {
  return [...tags, ...blocks.filter(({ kind }) => kind === 'html')]
    .filter(({ start }) => !text.startsWith('<!--', start))
    .flatMap((html) =>
      Array.from(matchesOf(slice(text, html), HTML_LINK), ({ 1: url = '', indices }) => {
        const start = html.start + (indices?.[1]?.[0] ?? 0);
        return { url, urlAt: { start, end: start + url.length } };
      }),
    );
}

function linkMention(text: string, { url, urlAt }: Pick<Link, 'url' | 'urlAt'>): Mention | undefined {
  if (!url || WEB_ADDRESS.test(url)) return undefined;
  const written = slice(text, urlAt);
  const hash = written.indexOf('#');
  const anchorAt = { start: urlAt.start + hash + 1, end: urlAt.end };
  return {
    form: 'link',
    at: { start: urlAt.start, end: urlAt.start + written.search(/[#?]|$/) },
    path: decoded(url.slice(0, url.search(/[#?]|$/))).replaceAll('\\', '/'),
    anchor: hash < 0 ? undefined : { name: decoded(slice(text, anchorAt)), at: anchorAt },
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A percent sign that starts no escape stands for itself.
    return text;
  }
}
