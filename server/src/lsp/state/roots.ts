import { isWithin } from '../../workspace/paths.js';

import { keyOfPath, pathOf } from '../convert/uris.js';

export interface Root {
  readonly uri: string;
  readonly path: string;
}

/** The workspace's folders. There may be none, and one may lie within another. */
export class Roots {
  /** The deepest first. */
  private roots: readonly Root[] = [];

  all(): readonly Root[] {
    return this.roots;
  }

  /** Gives the paths of the folders that came or went. */
  change(added: readonly string[], removed: readonly string[]): string[] {
    const [come, gone] = [rootsAt(added), rootsAt(removed)];
    const changed = [...come, ...gone].map((root) => root.path);
    const staying = this.roots.filter((root) => !changed.map((file) => keyOfPath(file)).includes(keyOfPath(root.path)));
    this.roots = [...staying, ...come].sort((a, b) => b.path.length - a.path.length);
    return changed;
  }

  around(file: string): string | undefined {
    return this.roots.find((root) => isWithin(root.path, file))?.path;
  }
}

function rootsAt(uris: readonly string[]): Root[] {
  return uris.flatMap((uri) => {
    const folder = pathOf(uri);
    return folder === undefined ? [] : { uri, path: folder };
  });
}
