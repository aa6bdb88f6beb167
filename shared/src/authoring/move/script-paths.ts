// Follows the paths that a script takes from its own place.
import { posix } from 'node:path';
import { pathFrom } from '../../measures/references/paths.js';
import { linesOf } from '../../text/lines.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { groupSpan, matchSpan, shift, slice } from '../../text/span.js';
import { joined, respelt, type Follower, type Holder, type Moving } from './moving.js';
import { quoted } from './quoting.js';

const SPECIFIER =
  /\b(?:from|import|require|require_relative|URL)\s{0,4}\(?\s{0,4}["'`](\.{1,2}\/[^"'`\n]{0,300})["'`]/dg;
/** What a specifier ends in, and what the file that it loads then ends in. */
const ENDINGS = [
  ['', ''],
  ...['.js', '.ts', '.mjs', '.cjs', '.json', '.rb', '/index.js', '/index.ts'].map((ending) => ['', ending]),
  ['.js', '.ts'],
  ['.mjs', '.mts'],
];
const OWN_PLACE =
  /\bdirname\b[^\n]{0,12}\$\{?0|\$\{0%|BASH_SOURCE|__file__|__dirname|__dir__|import\.meta\.|PSScriptRoot/;
const ASSIGNED = /^\s*(?:(?:const|let|var|export|local|readonly) )?\$?(\w+)\s*(?::[^=]{1,40})?=/;
// After `)/`, `}/` or `$NAME/`; or quoted, perhaps in pieces: `"assets" / "chart.svg"`.
const AFTER_SLASH = /(?<=(?:[)}]|\$\w{1,60})"?\/|["'`]\/)[\w.-][\w./-]{0,300}/;
const IN_QUOTES = /(?<=["'])[\w.][\w./ -]{0,300}(?:(["'] ?[,/] ?["'])[\w./ -]{1,300}){0,8}(?=["'])/;
const JOINED = anyOf([AFTER_SLASH, IN_QUOTES], 'g');

export function* scriptPaths(holder: Holder, moving: Moving): Generator<Follower> {
  yield* specifiers(holder, moving);
  const { text } = holder.document;
  const anchors = [OWN_PLACE];
  for (const line of OWN_PLACE.test(text) ? linesOf(text) : []) {
    const anchor = Math.min(...anchors.map((each) => line.text.search(each)).filter((index) => index >= 0));
    if (anchor === Infinity) continue;
    const variable = ASSIGNED.exec(line.text)?.[1];
    if (variable && anchors.length < 50) anchors.push(new RegExp(`\\b${variable}\\b`));
    for (const match of matchesOf(line.text, JOINED))
      if (match.index > anchor) yield* joinedPath(match, line.start, holder, moving);
  }
}

/** A script that works out paths from its own place may do so in ways that cannot be read. */
export function* displacedScript({ path, document, top }: Holder, moving: Moving): Generator<Follower> {
  const match = OWN_PLACE.exec(document.text);
  const [folder, newFolder] = [posix.dirname(path), posix.dirname(moving.after(path))];
  const isAsDeep = pathFrom(folder, top) === pathFrom(newFolder, moving.after(top));
  if (match && !(isAsDeep && moving.after(folder) === newFolder))
    yield { ...matchSpan(match), isSure: false, problem: 'the script finds files from its own folder, which changes' };
}

function* specifiers(holder: Holder, moving: Moving): Generator<Follower> {
  const folder = posix.dirname(holder.path);
  for (const match of matchesOf(holder.document.text, SPECIFIER)) {
    const written = match[1] ?? '';
    const fileFor = ([said = '', real = '']: string[]): string =>
      written.endsWith(said) ? joined(folder, written.slice(0, written.length - said.length)) + real : '';
    const ending = ENDINGS.find((each) => moving.kindOf(fileFor(each)) === 'file');
    if (!ending) continue;
    const [said = '', real = ''] = ending;
    const file = moving.after(fileFor(ending));
    const target = real && file.endsWith(real) ? file.slice(0, -real.length) + said : file;
    const text = respelt(written, moving.baseAfter(folder, holder), target)?.replace(/^(?!\.\.?\/)/, './');
    yield quoted({ ...groupSpan(match, 1), text, isSure: true }, holder.document);
  }
}

function* joinedPath(match: RegExpExecArray, lineStart: number, holder: Holder, moving: Moving): Generator<Follower> {
  const [whole, between] = match;
  const written = whole.replace(/["'] ?[,/] ?["']/g, '/');
  const base = /\w/.test(written) ? moving.baseOf(written, holder) : undefined;
  if (base === undefined) return;
  const at = shift(matchSpan(match), lineStart);
  const text = respelt(written, moving.baseAfter(base, holder), moving.after(joined(base, written)));
  const follower = quoted({ ...at, text, isSure: true }, holder.document);
  const isInPieces = between !== undefined && slice(holder.document.text, at).includes(between);
  yield isInPieces ? { ...follower, text: follower.text?.replaceAll('/', between) } : follower;
}
