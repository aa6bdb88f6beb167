import path from 'node:path';
import { remembered } from '../../../shared/src/text/memo.js';
import { Files, repositoryOf } from '../files/files.js';
import { isWithin, relativePath } from '../workspace/paths.js';

/**
 * Turns a shown path into the one by which a code host knows the file: from its repository's root, and through no
 * link. Outside a repository it stays as it is.
 */
export function repositoryPaths(): (shown: string) => string {
  const [files, known] = [new Files(), new Map<string, string>()];
  const realOf = (file: string): string =>
    files.realPathOf(file) ??
    (file === path.dirname(file) ? file : path.join(realOf(path.dirname(file)), path.basename(file)));
  const own = repositoryOf(files, realOf(process.cwd()));
  return (shown) =>
    remembered(known, shown, () => {
      const given = path.resolve(shown);
      // A link that leaves the repository is all that the repository has of it.
      const inOwn = [realOf(given), given].find((file) => own !== undefined && isWithin(own, file));
      const root = inOwn ? own : repositoryOf(files, path.dirname(realOf(given)));
      return root === undefined || shown === '<stdin>' ? shown : relativePath(root, inOwn ?? realOf(given));
    });
}
