import type { Link, Section } from '../../markdown/types.js';
import { memoize } from '../../text/memo.js';
import { contains, lastStartingBy, slice, type Span } from '../../text/span.js';
import type { Form, Mention } from './types.js';

const CHARACTER = String.raw`[\w.@+~*$%/\\\u00C0-\u024F\u0300-\u036F-]`;
const PLACEHOLDER = String.raw`\{\{?[\w,.:-]{1,60}\}\}?|(?<=[/_-])<[\w -]{1,40}>|<[\w -]{1,40}>(?=[/._-])`;
const PART = `(?:${CHARACTER}|${PLACEHOLDER})`;
const PATH_LIKE = new RegExp(
  String.raw`(?<!${CHARACTER}|\})(${PART}{0,80}?(?:[/\\]|\.(?=[A-Za-z]))${PART}{0,240})(?:#([\p{L}\p{N}_-]{1,120}))?`,
  'gu',
);
const NAMES_SOMETHING = /\w.*\/|\/\w|[\w*}>]\.[A-Za-z][A-Za-z0-9]{0,9}$/;
const MARKDOWN_ESCAPE = /\\(?=[_*])/g;
const WEB_ADDRESS = /^(?:[a-z][a-z0-9+.-]{1,31}:|\/\/|www\.)/i;
const HTML_LINK = /<(?:a|img)\s[^<>]{0,400}?\b(?:href|src)=["']([^"'<>]{1,400})["']/dg;

/** The links to files and headings, in Markdown or HTML. */
export const linksIn = memoize((section: Section): readonly Mention[] =>
  [...section.links, ...htmlLinksIn(section)].flatMap((link) => linkMention(section.text, link) ?? []),
);

/** Whatever looks like a path outside link targets: in code spans, prose and code blocks. */
export const pathsIn = memoize((section: Section): readonly Mention[] => {
  const targets = [...section.links, ...htmlLinksIn(section)].map(({ urlAt }) => urlAt);
  targets.sort((a, b) => a.start - b.start);
  return pathsInText(section.text, (offset) => formAt(section, offset)).filter(
    ({ at }) => !isInside(targets, at.start),
  );
});

export function pathsInText(text: string, formOf: (offset: number) => Form): Mention[] {
  const mentions: Mention[] = [];
  for (const { index, 1: token = '', 2: anchor } of text.matchAll(PATH_LIKE)) {
    const isCall = text[index + token.length] === '(' && !token.includes('/');
    if (isCall || token.startsWith('//')) continue;
    const form = formOf(index);
    const isRunningText = form === 'prose' || form === 'label';
    const at = withoutPunctuation(text, { start: index, end: index + token.length }, isRunningText);
    const written = slice(text, at);
    const path = (isRunningText ? written.replace(MARKDOWN_ESCAPE, '') : written).replace(/\\{1,2}/g, '/');
    if (!NAMES_SOMETHING.test(path)) continue;
    const start = index + token.length + 1;
    mentions.push({
      form,
      at,
      path,
      anchor: anchor === undefined ? undefined : { name: anchor, at: { start, end: start + anchor.length } },
    });
  }
  return mentions;
}

export function formAt({ blocks, codeSpans, links }: Section, offset: number): Form {
  const block = lastStartingBy(blocks, offset);
  if (block?.kind === 'code' && contains(block, offset)) return 'fence';
  if (isInside(links, offset)) return 'label';
  return isInside(codeSpans, offset) ? 'code' : 'prose';
}

function isInside(spans: readonly Span[], offset: number): boolean {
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

function htmlLinksIn({ text, blocks, tags }: Section): Pick<Link, 'url' | 'urlAt'>[] {
  return [...tags, ...blocks.filter(({ kind }) => kind === 'html')]
    .filter(({ start }) => !text.startsWith('<!--', start))
    .flatMap((html) =>
      Array.from(slice(text, html).matchAll(HTML_LINK), ({ 1: url = '', indices }) => {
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
