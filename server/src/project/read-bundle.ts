import path from 'node:path';
import { LIMITS } from '../../../shared/src/limits.js';
import { parseAfter } from '../../../shared/src/skill/document.js';
import type { Bundle, BundleFile, StrayLink } from '../../../shared/src/skill/source.js';
import { repositoryOf, type Files } from '../files/files.js';
import { walk, type Entry } from '../files/walk.js';
import { isWithin, pathBelow } from '../workspace/paths.js';
import { isSkillFile } from './find-skills.js';
import { mentionedAmong } from './mentions.js';
import { linkTargetOf, treeOf } from './tree.js';

export interface BundleReading {
  readonly bundle: Bundle;
  /** What was found to be ignored. Whether it is read turns on the text of SKILL.md. */
  readonly ignored: readonly Entry[];
}

type Found = Pick<BundleFile, 'origin' | 'unread'> & { readonly file: string };

const PARTS = ['size', 'executable', 'encoding', 'unread', 'origin', 'text'] as const;

/**
 * The files beside a SKILL.md. A link that leads out of `boundary`, a real path, is listed but not read. What is
 * ignored is read only if the skill mentions it. A file that is as it was in `earlier` stays the same object.
 */
export function readBundle(files: Files, skillFile: string, boundary: string, earlier?: Bundle): BundleReading {
  const root = path.dirname(skillFile);
  const realRoot = files.realPathOf(root) ?? root;
  const bundled: BundleFile[] = [];
  const ignored: Entry[] = [];
  const strayLinks: StrayLink[] = [];
  let bytesLeft: number = LIMITS.bundleBytes;
  let stepsLeft = 4 * LIMITS.bundleFiles;
  let truncated = false;

  /** `way` holds the real folders that led here, none of which is entered again. */
  function* inFolder(
    start: string,
    origin: Found['origin'],
    way: readonly string[],
    isNested = false,
  ): Generator<Found, void, void> {
    let nested = isNested ? start : undefined;
    for (const visit of walk(files, start)) {
      const { folder, entries } = visit;
      if ((truncated ||= stepsLeft-- <= 0)) return;
      if (nested === undefined || !isWithin(nested, folder))
        nested =
          folder !== root && entries.some(({ file, kind }) => kind !== 'folder' && isSkillFile(files, file))
            ? folder
            : undefined;
      if (visit.unreadable && folder !== root) yield { file: folder, unread: 'unreadable' };
      if (nested === undefined) for (const entry of visit.ignored) ignored.push(entry);
      for (const entry of entries)
        if (entry.kind !== 'folder' && entry.file !== skillFile)
          yield* inEntry(entry, origin, way, nested !== undefined);
    }
  }

  function* inEntry(
    { file, kind }: Entry,
    from: Found['origin'],
    way: readonly string[],
    isNested = false,
  ): Generator<Found, void, void> {
    const real = files.realPathOf(file);
    if (kind === 'link' && from === undefined && !isNested) noteLink(file, real);
    if (real === undefined) return;
    const origin = real === file || isWithin(realRoot, real) ? from : (from ?? 'linked');
    // An ignored link that leaves, such as a virtual environment's interpreter, is no part of the skill.
    if (real !== file && !isWithin(boundary, real))
      return from === 'ignored' ? undefined : yield { file, unread: 'leaves-repository' };
    if (files.statAt(real)?.kind !== 'folder')
      return yield { file, origin, unread: isNested ? 'nested-skill' : undefined };
    const here = [...way, files.realPathOf(path.dirname(file)) ?? realRoot];
    if (here.some((folder) => isWithin(real, folder))) return;
    if (from !== 'ignored') return yield* inFolder(file, origin, here, isNested);
    for (const [name, kind] of files.listAt(real)?.entries ?? [])
      ignored.push({ name, kind, file: path.join(file, name) });
  }

  function noteLink(file: string, real: string | undefined): void {
    const target = linkTargetOf(files, file);
    const isStray = real === undefined || (!isWithin(realRoot, real) && isWithin(boundary, real));
    if (target && isStray)
      strayLinks.push({ path: pathBelow(root, file), target, leads: real ? 'outside' : 'nowhere' });
  }

  function take(found: Iterable<Found>): void {
    for (const { file, origin, unread } of found) {
      truncated ||= bundled.length >= LIMITS.bundleFiles || bytesLeft <= 0;
      if (bundled.length >= LIMITS.bundleFiles) return;
      const name = pathBelow(root, file);
      const read = {
        path: name,
        origin,
        ...contentOf(files, file, unread ?? (bytesLeft <= 0 ? 'too-large' : undefined)),
        memo: [],
      };
      bundled.push(reused(read, earlier?.files.get(name)));
      if (read.text) bytesLeft -= read.size;
    }
  }

  take(inFolder(root, undefined, []));
  // What is taken in may mention more.
  for (const taken = new Set([skillFile]); ignored.length > 0;) {
    const texts = [files.read(skillFile).text, ...bundled.flatMap(({ text }) => text ?? [])];
    const mentioned = mentionedAmong(
      ignored.filter(({ file }) => !taken.has(file)),
      texts,
    );
    if (mentioned.length === 0) break;
    for (const entry of mentioned) {
      taken.add(entry.file);
      take(inEntry(entry, 'ignored', []));
    }
  }

  bundled.sort((a, b) => (a.path < b.path ? -1 : 1));
  const repository = repositoryOf(files, root);
  const bundle: Bundle = {
    files: new Map(bundled.map((file) => [file.path, file])),
    strayLinks,
    truncated,
    pathInRepository:
      repository === undefined ? undefined : path.relative(repository, root).split(path.sep).filter(Boolean),
    ...treeOf(files, root, boundary),
  };
  return { bundle, ignored };
}

function contentOf(files: Files, file: string, skip: BundleFile['unread']): Omit<BundleFile, 'path' | 'memo'> {
  const { size = 0, executable } = files.stat(file) ?? {};
  if (skip) return { size, executable, text: undefined, encoding: 'binary', unread: skip };
  const { text, encoding, size: fullSize, unreadable } = files.read(file);
  const unread = unreadable ? 'unreadable' : encoding === 'binary' ? 'binary' : fullSize ? 'too-large' : undefined;
  const isCounted = unread || encoding !== 'utf-8';
  return {
    size: isCounted ? size : Buffer.byteLength(text),
    executable,
    text: unread ? undefined : text,
    encoding,
    unread,
  };
}

/** The earlier object for a file that has not changed, since its measures are kept on it. */
function reused(file: BundleFile, earlier: BundleFile | undefined): BundleFile {
  if (earlier && PARTS.every((part) => earlier[part] === file[part])) return earlier;
  if (earlier) parseAfter(earlier, file);
  return file;
}
