// Follows links, and paths that are spelt out from some folder of the repository, such as a README's or a baseline's.
import { posix } from 'node:path';
import { formAt, linksIn, pathsIn } from '../../measures/references/mentions.js';
import { asLinkTarget, pathFrom } from '../../measures/references/paths.js';
import { matchesOf } from '../../text/pattern.js';
import { groupSpan, shift, type Span } from '../../text/span.js';
import { isAtOrBelow, joined, respelt, type Follower, type Holder, type Moving } from './moving.js';
import { quoted } from './quoting.js';

const WHOLE_STRING = /"([^"\\\n]{1,300}\/[^"\\\n]{1,300})"/dg;
/** A variable for some folder may come first, and a glob last. */
const PLAIN_PART = /^((?:\$\{?\w+\}?\/)?)((?:[^*{}<>$/]+(?:\/|$))+)/;

export function* repositoryLinks(holder: Holder, moving: Moving): Generator<Follower> {
  for (const { section, start } of holder.document.sections)
    for (const { at, path } of linksIn(section)) {
      const isFromTop = path.startsWith('/');
      const base = isFromTop ? holder.top : posix.dirname(holder.path);
      const [target, newBase] = [joined(base, path), isFromTop ? base : moving.baseAfter(base, holder)];
      const text = path && moving.kindOf(target) ? respelt(path, newBase, moving.after(target)) : undefined;
      yield { ...shift(at, start), isSure: true, text: text && `${isFromTop ? '/' : ''}${asLinkTarget(text)}` };
    }
}

/** With `below`, only those that start from a folder above that one. */
export function* repositoryPaths(holder: Holder, moving: Moving, below?: string): Generator<Follower> {
  const { document } = holder;
  for (const { at, path } of candidatesIn(holder)) {
    const [, variable = '', written = ''] = PLAIN_PART.exec(path) ?? [];
    const base = written.includes('/') ? moving.baseOf(written, holder) : undefined;
    if (base === undefined || (below !== undefined && isAtOrBelow(below, base))) continue;
    const target = joined(base, written);
    const newBase =
      written.startsWith('.') || base !== posix.dirname(holder.path)
        ? moving.baseAfter(base, holder)
        : moving.after(base);
    if (pathFrom(base, target) === '.') continue;
    const start = at.start + variable.length;
    const span = { start, end: path.length === variable.length + written.length ? at.end : start + written.length };
    yield quoted({ ...span, isSure: true, text: respelt(written, newBase, moving.after(target)) }, document);
  }
}

function candidatesIn({ document: { text, sections } }: Holder): { at: Span; path: string }[] {
  const [body] = sections;
  const strings = Array.from(matchesOf(text, WHOLE_STRING), (match) => ({
    at: groupSpan(match, 1),
    path: match[1] ?? '',
  }));
  const formOf = (offset: number): ReturnType<typeof formAt> =>
    body && offset >= body.start ? formAt(body.section, offset - body.start) : 'source';
  return [...strings, ...pathsIn(text, formOf, () => false)];
}
