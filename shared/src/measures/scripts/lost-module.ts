// A bare Python name that is found nowhere may be an installed package, so it takes evidence to call it the author's own.
import { isMarkdown } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { contentsOf } from '../references/contents.js';
import { folderOf, joinPath, stemOf } from '../references/paths.js';
import { programOf } from './program.js';
import { STANDARD_MODULES } from './python/standard.js';
import type { Import } from './types.js';

const DEFINED = /^(?:(?:async )?def|class) (\w+)|^(\w+) ?[:=]/gm;
const QUALIFIED = /(?<![\w.])(\w+)\.(\w+)/g;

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

/** A file in those folders that has all that is taken from the module, and that this script does not import. */
export function successorOf(
  load: Import,
  script: BundleFile,
  folders: readonly string[],
  bundle: Bundle,
): string | undefined {
  const used = [...(script.text ?? '').matchAll(QUALIFIED)].flatMap(([, owner, member = '']) =>
    owner === load.name && member !== 'py' ? member : [],
  );
  const members = load.members?.filter(Boolean) ?? used;
  const imported = (file: BundleFile): string[] => programOf(file)?.imports.map(({ name }) => name) ?? [];
  const siblings = members.length > 0 ? folders.flatMap((folder) => contentsOf(bundle).byFolder.get(folder) ?? []) : [];
  return siblings.find((path) => {
    const file = path.endsWith('.py') && bundle.files.get(path);
    if (!file || file === script || imported(script).includes(stemOf(path))) return false;
    // A program of its own may have one name in common with an installed package.
    if (new Set(members).size < 2 && file.text?.includes('__main__')) return false;
    const defined = new Set(Array.from((file.text ?? '').matchAll(DEFINED), ([, a, b]) => a ?? b));
    // One that imports the module itself is a wrapper around it.
    return members.every((member) => defined.has(member)) && !imported(file).includes(load.name);
  });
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
