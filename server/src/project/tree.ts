import path from 'node:path';
import type { Tree } from '../../../shared/src/skill/source.js';
import type { Files } from '../files/files.js';
import { removedBelow } from '../files/removed.js';
import { isWithin } from '../workspace/paths.js';

/** The engine's questions about paths, which may start at `root`. A link is read only within `boundary`, a real path. */
export function treeOf(files: Files, root: string, boundary: string): Tree {
  const realRoot = files.realPathOf(root) ?? root;
  const archive = files.archiveOf(root);
  const resolved = (given: string): string => {
    const file = path.resolve(root, given);
    // What lies around an archive does not come with it, so such a path becomes one that no entry has.
    return archive && !isWithin(archive, file) ? path.join(archive, '\0') : file;
  };
  return {
    listFolder: (folder) => namesIn(files, resolved(folder)),
    readOutside(given) {
      const file = resolved(given);
      const real = files.realPathOf(file);
      if (real === undefined) return undefined;
      const isAllowed = isWithin(boundary, real) || real === path.resolve(realRoot, path.relative(root, file));
      return isAllowed ? files.consult(real, file) : undefined;
    },
    kindOf(given) {
      const file = resolved(given);
      const kind = file === archive ? 'folder' : files.stat(file)?.kind;
      return kind === 'file' || kind === 'folder' ? kind : undefined;
    },
    linkTargetOf: (given) => linkTargetOf(files, resolved(given)),
    statOf: (given) => files.stat(resolved(given)),
    removedBelow(given) {
      const real = files.realPathOf(resolved(given));
      return real !== undefined && isWithin(boundary, real) ? removedBelow(files, real).removals : [];
    },
    memo: [],
  };
}

export function linkTargetOf(files: Files, file: string): string | undefined {
  const folder = files.realPathOf(path.dirname(file));
  return folder && files.statAt(path.join(folder, path.basename(file)))?.target;
}

/** The same array for all the skills that ask. A link to nothing is left out. */
export function namesIn(files: Files, folder: string): readonly string[] | undefined {
  const listing = files.list(folder);
  return listing && !listing.unreadable ? files.shared(liveNamesIn, folder) : undefined;
}

function liveNamesIn(files: Files, folder: string): string[] {
  const entries = [...(files.list(folder)?.entries ?? [])];
  return entries.filter(([name, kind]) => kind !== 'link' || files.stat(path.join(folder, name))).map(([name]) => name);
}
