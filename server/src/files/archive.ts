// An archive as a store, whose paths go on from the archive's own: `tides.zip/tides/SKILL.md`.
import fs from 'node:fs';
import path from 'node:path';
import { ARCHIVE_LIMITS } from '../../../shared/src/limits.js';
import { groupBy } from '../../../shared/src/text/groups.js';
import { grouped } from '../../../shared/src/text/wording.js';
import { relativePath } from '../workspace/paths.js';
import { textOfBytes, unreadable, type FileText } from '../workspace/read-text.js';
import { BadArchive, entriesOfZip, type ZipEntry } from '../workspace/unzip.js';
import { causeOf, UserError } from '../workspace/user-error.js';
import { layoutOf } from './archive-layout.js';
import { listingOf, type Stat, type Store } from './store.js';

interface Content {
  readonly stat: Stat;
  readonly bytes?: Buffer;
}

/** Where the Finder keeps each file's attributes. Unpacking on macOS makes no files of them. */
const FINDER_FILE = /^__MACOSX\/(?:.*\/)?\._[^/]*$/;
const FINDER_MARK = Buffer.from([0, 5, 22, 7]);

/** Vets the whole archive at a real path, and throws if anything in it is amiss. */
export async function openArchive(archive: string, size: number): Promise<Store> {
  try {
    if (size > ARCHIVE_LIMITS.bytes)
      throw new BadArchive(`it is larger than the limit of ${grouped(ARCHIVE_LIMITS.bytes)} bytes`);
    const zip = await fs.promises.readFile(archive).catch((error: unknown) => {
      throw new BadArchive(causeOf(error));
    });
    return storeOf(archive, await entriesOfZip(zip));
  } catch (error) {
    if (!(error instanceof BadArchive)) throw error;
    throw new UserError(`Cannot read the archive ${relativePath('.', archive)}: ${error.message}.`);
  }
}

function storeOf(archive: string, entries: readonly ZipEntry[]): Store {
  const contents = new Map<string, Content>();
  for (const { name, entry, target } of layoutOf(entries)) {
    const bytes = entry?.kind === 'file' ? entry.bytes() : undefined;
    if (FINDER_FILE.test(name) && bytes?.subarray(0, FINDER_MARK.length).equals(FINDER_MARK)) continue;
    const stat = { kind: entry?.kind ?? 'folder', size: bytes?.length ?? 0, executable: entry?.executable, target };
    contents.set(path.join(archive, name), { stat, bytes });
  }
  const inFolder = groupBy([...contents], ([file]) => path.dirname(file));
  return {
    statAt: (real) => contents.get(real)?.stat,
    listAt: (real) =>
      real === archive || contents.get(real)?.stat.kind === 'folder'
        ? listingOf((inFolder.get(real) ?? []).map(([file, { stat }]) => [path.basename(file), stat.kind]))
        : undefined,
    readAt(real): FileText {
      const bytes = contents.get(real)?.bytes;
      return bytes ? textOfBytes(bytes) : unreadable('it is not a regular file');
    },
  };
}
