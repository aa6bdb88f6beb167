// A bare Python name that is found nowhere may be an installed package, so it takes evidence to call it the author's own.
import { isMarkdown } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { contentsOf } from '../references/contents.js';
import { folderOf, joinPath } from '../references/paths.js';
import { programOf } from './program.js';
import { STANDARD_MODULES } from './python/standard.js';
import type { Import } from './types.js';

export function mayBeOwnModule({ name }: Import, bundle: Bundle): boolean {
  return /^\w+$/.test(name) && !STANDARD_MODULES.has(name) && !mayBeModule(name, bundle);
}

/** A file or a folder of that name, wherever it lies. A page is none. */
export function mayBeModule(name: string, bundle: Bundle): boolean {
  return !!contentsOf(bundle)
    .byShortName.get(name)
    ?.some((path) => !isMarkdown(path));
}

/** Its tests are still there, or a text gives it a place among the files. */
export function isRemembered({ name }: Import, bundle: Bundle): boolean {
  const places = [`scripts/${name}.py`, `─ ${name}.py`];
  return (
    contentsOf(bundle).byShortName.has(`test_${name}`) ||
    [...bundle.files.values()].some(({ text }) => places.some((place) => text?.includes(place)))
  );
}

/** The folder that was put on the search path just before this import, if it serves no other. */
export function folderAddedFor(
  load: Import,
  script: BundleFile,
  isFound: (root: string, name: string) => boolean,
): string | undefined {
  const { imports = [], searchPaths = [] } = programOf(script) ?? {};
  const [added, ...others] = searchPaths;
  if (added?.folder === undefined || others.length > 0) return undefined;
  const root = joinPath(folderOf(script.path), added.folder);
  const later = imports.filter(
    ({ at, name }) => at.start > added.at.end && !STANDARD_MODULES.has(name.split('.')[0] ?? ''),
  );
  return later.length === 1 && later[0] === load && !imports.some(({ name }) => isFound(root, name)) ? root : undefined;
}
