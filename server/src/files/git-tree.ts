import path from 'node:path';
import { LIMITS } from '../../../shared/src/limits.js';
import { groupBy } from '../../../shared/src/text/groups.js';
import { remembered } from '../../../shared/src/text/memo.js';
import type { Differences } from '../workspace/git/changes.js';
import { gitNow } from '../workspace/git/run.js';
import { foldersUpFrom } from '../workspace/paths.js';
import { decodeText } from '../workspace/read-text.js';
import { DISK, listingOf, type Kind, type Listing, type Stat, type Store } from './store.js';

const KINDS: Readonly<Record<string, Kind>> = { '100644': 'file', '100755': 'file', '120000': 'link' };

/**
 * A commit, as the disk with the differences undone. So what git does not hold, such as ignored files, submodules and
 * converted line ends, is the same on both sides of a comparison.
 */
export function gitTree({ repository, before }: Differences): Store {
  const onTheWay = new Set([...before.keys()].flatMap((file) => [...foldersUpFrom(file)]));
  const changedIn = groupBy(
    [...onTheWay].filter((file) => file !== path.dirname(file)),
    (file) => path.dirname(file),
  );
  const blobs = new Map<string, Buffer>();
  const bytesOf = (real: string): Buffer =>
    remembered(
      blobs,
      before.get(real)?.object ?? '',
      (object) => gitNow(repository, ['cat-file', 'blob', object]) ?? Buffer.alloc(0),
    );
  const oldKindOf = (real: string): Kind | undefined => KINDS[before.get(real)?.mode ?? ''];
  const kindAt = (real: string): Kind | undefined => oldKindOf(real) ?? (listAt(real) && 'folder');

  const listings = new Map<string, Listing | undefined>();
  function listAt(real: string): Listing | undefined {
    return onTheWay.has(real) ? remembered(listings, real, listUndone) : DISK.listAt(real);
  }

  function listUndone(real: string): Listing | undefined {
    const isStillFolder = !before.has(real) && !before.has(path.dirname(real));
    const entries = new Map(isStillFolder ? DISK.listAt(real)?.entries : []);
    for (const file of changedIn.get(real) ?? []) {
      const kind = kindAt(file);
      if (kind) entries.set(path.basename(file), kind);
      else entries.delete(path.basename(file));
    }
    return entries.size > 0 ? listingOf(entries) : undefined;
  }

  function statAt(real: string): Stat | undefined {
    if (!onTheWay.has(real)) return before.has(path.dirname(real)) ? undefined : DISK.statAt(real);
    const kind = kindAt(real);
    if (kind === undefined || kind === 'folder') return kind && { kind, size: 0 };
    const executable = process.platform === 'win32' ? undefined : before.get(real)?.mode === '100755';
    return {
      kind,
      size: bytesOf(real).length,
      executable,
      target: kind === 'link' ? bytesOf(real).toString() : undefined,
    };
  }

  return {
    statAt,
    listAt,
    readAt(real) {
      if (!oldKindOf(real)) return DISK.readAt(real);
      const bytes = bytesOf(real);
      return { ...decodeText(bytes), size: bytes.length > LIMITS.fileBytes ? bytes.length : undefined };
    },
  };
}
